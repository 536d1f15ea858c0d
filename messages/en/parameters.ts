// The parameters that messages of many kinds take.

export interface Count {
  count: number;
}

export interface Named {
  name: string;
}

export interface AtPath {
  path: string;
}

export interface Ends {
  from: string;
  to: string;
}
