// Numbers and colours as people read them.

const MAX_DIGITS = 15;
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function plural(count: number | string, noun: string): string {
  return `${number(String(count))} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** A decimal string with its thousands apart, or as a power of ten if it is long. */
export function number(digits: string): string {
  if (digits.length <= MAX_DIGITS) return BigInt(digits).toLocaleString("en");
  const power = String(digits.length - 1).replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));
  return `${digits.charAt(0)}.${digits.slice(1, 3)}…×10${power}`;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Black or white, whichever has more contrast on `#rrggbb`. */
export function ink(paint: string): string {
  const light = (at: number): number => (parseInt(paint.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.18 ? "#000" : "#fff";
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
