import type { Locator, Page } from '@playwright/test';

type Scope = Page | Locator;

export const card = (scope: Scope, id: string): Locator => scope.locator(`[data-requirement="${id}"]`);
export const box = (scope: Scope, classId: string): Locator => scope.locator(`[data-class="${classId}"]`);
export const problem = (scope: Scope, rule: string): Locator => scope.locator(`[data-finding="${rule}"]`);
