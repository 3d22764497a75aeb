import { quote } from './options.js';

export interface BaseAction {
  readonly type: string;
}

/** The engine adds this action to rules that have `undo`. A play never receives it. */
export type UndoAction = { readonly type: 'undo' };

/**
 * One form of action. A text field must match exactly. A number field is an argument: any whole
 * number from 0 up to, but not including, that number.
 */
export interface ActionForm extends BaseAction {
  readonly [field: string]: string | number;
}

const fieldFits = (wanted: string | number, value: unknown): boolean =>
  typeof wanted === 'string'
    ? value === wanted
    : Number.isInteger(value) && (value as number) >= 0 && (value as number) < wanted;

function fits(form: ActionForm, action: ActionForm | undefined): boolean {
  for (const field in form) if (!fieldFits(form[field], action?.[field])) return false;
  return true;
}

/** Throws, naming the first field of a malformed action that fits no form. */
function explainFault(forms: readonly ActionForm[], action: ActionForm): never {
  const sameType = forms.filter((form) => form.type === action.type);
  const candidates = sameType.length ? sameType : forms;
  const field = Object.keys(candidates[0]).find(
    (name) => !candidates.some((form) => fieldFits(form[name], action[name])),
  )!;
  const accepted = candidates.map(({ [field]: wanted }) =>
    typeof wanted === 'string' ? wanted : `a whole number from 0 to ${wanted - 1}`,
  );
  throw new TypeError(
    `An action's ${field} can't be ${quote(action[field])}: it takes ${[...new Set(accepted)].join(', ')}.`,
  );
}

export const isAmong = (forms: readonly ActionForm[], action: unknown): boolean =>
  forms.some((form) => fits(form, action as ActionForm));

/** The index of an action's form. Throws on a malformed action. */
export function formIndex(forms: readonly ActionForm[], action: unknown): number {
  for (let index = 0; index < forms.length; index++) {
    if (fits(forms[index], action as ActionForm)) return index;
  }
  return explainFault(forms, Object(action));
}

/** The names of a form's arguments, in the order in which a replay holds them. */
export const argumentsOf = (form: ActionForm): string[] =>
  Object.keys(form).filter((field) => typeof form[field] === 'number');
