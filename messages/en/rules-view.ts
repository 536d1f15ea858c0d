export const rulesView = {};
