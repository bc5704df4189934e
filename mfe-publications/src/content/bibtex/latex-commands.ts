import {
  commands,
  diacritics,
  mathCommands,
  mathScripts,
} from "@citation-js/plugin-bibtex/lib/input/constants.js";

/** From "name value name value …". */
function pairs(list: string): [string, string][] {
  return [...list.matchAll(/(\S+) (\S+)/g)].map(([, name = "", value = ""]) => [name, value]);
}

const each = (names: string, value: string): [string, string][] =>
  names.split(" ").map((name) => [name, value]);

export const ACCENTS = new Map(Object.entries(diacritics));

/** Accents of maths mode. */
export const MATHS_ACCENTS = new Map(
  pairs("hat \u0302 tilde \u0303 bar \u0304 dot \u0307 ddot \u0308 vec \u20d7"),
);

export const SYMBOLS = new Map<string, string | null>([
  ...Object.entries({ ...commands, ...mathCommands }),
  ...pairs(`aa å AA Å S § P ¶ pounds £ euro € dag † ddag ‡ ldots … dots … cdots ⋯ slash / hyphen - backslash \\
    less < greater > lbrace { rbrace } lq ‘ rq ’ glqq „ grqq “ epsilon ε phi φ times × cdot · div ÷ pm ± mp ∓
    le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ cong ≅ equiv ≡ propto ∝ infty ∞ ell ℓ
    in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ cup ∪ cap ∩ setminus ∖ emptyset ∅ forall ∀ exists ∃
    neg ¬ lnot ¬ wedge ∧ land ∧ vee ∨ lor ∨ oplus ⊕ otimes ⊗ perp ⊥ bot ⊥ top ⊤ vdash ⊢ models ⊨ mid | vert |
    to → rightarrow → leftarrow ← gets ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ mapsto ↦
    sum ∑ prod ∏ int ∫ partial ∂ nabla ∇ circ ∘ bullet • ast * star ⋆ prime ′ dagger † sharp ♯ hbar ℏ
    langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ colon : odot ⊙ sun ⊙ Sun ⊙ earth ⊕ ddagger ‡
    lesssim ≲ gtrsim ≳ leqslant ⩽ geqslant ⩾ parallel ∥ uparrow ↑ downarrow ↓ degr ° arcmin ′ arcsec ″ micron µm`),
  ...each("quad qquad par newline linebreak space nobreakspace thinspace enspace item", " "),
  ...each(
    "it bf em sl sc sf tt rm cal itshape bfseries slshape scshape upshape mdseries sffamily ttfamily rmfamily " +
      "normalfont tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge relax protect " +
      "left right big Big displaystyle textstyle boldmath noindent xspace allowbreak nobreak unskip",
    "",
  ),
]);

/** What a backslash before a character that is not a letter stands for, unless for that character. */
export const ESCAPES = new Map([...each("\\ , ; :", " "), ...each("- / ! @", "")]);

/** How many of a command's arguments are not text. */
export const SKIPPED_ARGUMENTS = new Map([
  ...(
    "ref label index footnote thanks hspace vspace phantom vphantom hphantom noopsort noop " +
    "color textcolor href begin end selectlanguage foreignlanguage"
  )
    .split(" ")
    .map((name) => [name, 1] as const),
  ["discretionary", 2],
]);

/** Commands that only style their argument, which may be one letter with no braces. */
export const STYLE =
  /^(?:(?:text|math)(?:it|bf|sc|sl|tt|rm|sf|up|md|normal|cal|frak|scr)|text|emph|[mh]box|underline|uline|bm|boldsymbol)$/;

export const OPERATOR = /^(log|ln|lg|exp|sin|cos|tan|min|max|lim|mod|gcd|det|deg|Pr|(La|Bib)?TeX)$/;

const DOUBLE_STRUCK = new Map(pairs("C ℂ F 𝔽 N ℕ P ℙ Q ℚ R ℝ Z ℤ"));
const MORE_SCRIPTS = {
  "^": new Map(pairs("a ᵃ b ᵇ c ᶜ d ᵈ e ᵉ h ʰ k ᵏ m ᵐ p ᵖ r ʳ s ˢ t ᵗ x ˣ ∘ ° * * ′ ′ ® ® ™ ™ † †")),
  // The plugin's table has p and s the wrong way round.
  _: new Map(pairs("i ᵢ j ⱼ r ᵣ p ₚ s ₛ ⊙ ⊙ ⊕ ⊕")),
};

const bracketed = (text: string): string => (/^.$|^[\p{L}\p{N}]+$/u.test(text) ? text : `(${text})`);

/** Raised or lowered where Unicode has the characters, otherwise as `x^(…)`. */
export function script(sign: "^" | "_", text: string): string {
  const moved = [...text].map((char) => MORE_SCRIPTS[sign].get(char) ?? mathScripts[sign][char]);
  return moved.every(Boolean) ? moved.join("") : sign + bracketed(text);
}

/** Commands that change their arguments, which `next` reads one by one. */
export const TRANSFORMS = new Map<string, (next: () => string) => string>([
  ["textsuperscript", (next) => script("^", next().replace(/^TM$/, "™"))],
  ["textsubscript", (next) => script("_", next())],
  ["enquote", (next) => `“${next()}”`],
  ["mkbibquote", (next) => `“${next()}”`],
  ["sqrt", (next) => `√${bracketed(next())}`],
  ["frac", (next) => `${bracketed(next())}/${bracketed(next())}`],
  ["mathbb", (next) => next().replace(/[A-Z]/g, (letter) => DOUBLE_STRUCK.get(letter) ?? letter)],
  ["unicode", (next) => String.fromCodePoint(Math.min(Math.abs(parseInt(next())) || 0xfffd, 0x10ffff))],
]);
