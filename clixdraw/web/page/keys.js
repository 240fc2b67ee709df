// Changes to a part of a board's JSON, each of which makes a copy.

/** @import {Field, Keys} from "./types.js" */
/** @import {Slot} from "./state.js" */

/**
 * @param {Field} field
 * @param {Keys} values
 */
export function applies({ needs }, values) {
  const value = needs && values[needs.key];
  return !needs || (value != null && (needs.values?.includes(String(value).toLowerCase()) ?? true));
}

/**
 * A form's changed values, less any that the change ousts, or leaves with no meaning.
 * @param {Field[]} fields
 * @param {Keys} old
 * @param {Keys | null} changed
 */
export function settled(fields, old, changed) {
  let values = changed;
  for (const { key, ousts } of fields) {
    if (ousts && old[key] == null && values?.[key] != null) values = withKey(values, ousts, null);
  }
  for (const field of fields) {
    if (values && applies(field, old) && !applies(field, values))
      values = withKey(values, field.key, null);
  }
  return values;
}

/**
 * A board may give names alone, where it has nothing to say of each.
 * @param {any} value
 * @returns {Keys}
 */
export function byName(value) {
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  return Object.fromEntries([value ?? []].flat().map((name) => [name, null]));
}

/**
 * A copy with one key set or taken out, or null if that leaves nothing.
 * @param {Keys} keys
 * @param {string} key
 * @param {any} value
 */
export function withKey(keys, key, value) {
  const changed = Object.entries({ ...keys, [key]: value }).filter(([, kept]) => kept != null);
  return changed.length ? Object.fromEntries(changed) : null;
}

/**
 * A copy with one value set, however deep it lies.
 * @param {any} holder
 * @param {Slot["path"]} path
 * @param {any} value
 * @returns {any}
 */
export function withValueAt(holder, [step, ...rest], value) {
  if (step === undefined) return value;
  const inner = withValueAt(holder?.[step], rest, value);
  if (typeof step === "number") return [holder ?? []].flat().toSpliced(step, 1, inner);
  return inner == null ? withKey(byName(holder), step, null) : { ...byName(holder), [step]: inner };
}
