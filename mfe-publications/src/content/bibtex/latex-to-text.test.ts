import fc from "fast-check";
import { latexToText } from "./latex-to-text";

const tex = String.raw;

test.each([tex`Erd\H{o}s`, tex`Erd{\H o}s`, tex`Erd{\H{o}}s`, tex`Erd\H os`, tex`Erd\H {o}s`, "Erdo\u030bs"])(
  "an accent written as %s gives one composed letter",
  (latex) => expect(latexToText(latex)).toBe("Erdős"),
);

test.each([tex`V\'{\i}z`, tex`V{\'\i}z`, tex`V{\'{\i}}z`, tex`V\'\i z`, tex`V\'\i{}z`, tex`V\'iz`])(
  "an accent on a dotless i written as %s gives í",
  (latex) => expect(latexToText(latex)).toBe("Víz"),
);

test.each([
  [tex`{\L}ukasz Stra\ss e \O{}re {\aa}s \v{S}t\v ep Nguy{\~{\^e}}n`, "Łukasz Straße Øre ås Štěp Nguyễn"],
  [tex`\(\beta\)-Trees in $O(m \log m)$ with $2^{128}$ steps`, "β-Trees in O(m log m) with 2¹²⁸ steps"],
  [tex`$O(\log n)$, $n\log\log n$, $a \leq b$`, "O(log n), n log log n, a ≤ b"],
  [tex`$x_1$, $x^{q+1}$, $k_\text{new}$, $\mathbb{Z}_p$`, "x₁, x^(q+1), k_new, ℤₚ"],
  [tex`$\sqrt{n}$, $\frac{1}{n+1}$, \ensuremath{\mu^2}`, "√n, 1/(n+1), μ²"],
  [tex`SM\({}^{\mbox{2}}\) and 4\textsuperscript{th}`, "SM² and 4ᵗʰ"],
  [tex`{\large Finch}\texttrademark{} \emph{via} \textsc{Moth} {\em now}`, "Finch™ via Moth now"],
  [tex`R\&D at 5\% or 50% in a\_b, a_b \#1`, "R&D at 5% or 50% in a_b, a_b #1"],
  [tex`A 5 $M_\odot$ star, M$_{\odot}$, R$_{\ensuremath{\oplus}}$`, "A 5 M⊙ star, M⊙, R⊕"],
  [tex`Growth of {\textit Vibrio} \emph cells`, "Growth of Vibrio cells"],
  ["A $20 lock", "A $20 lock"],
  ["From $5 to $10", "From $5 to $10"],
  ["``Quoted'' 1--2 --- a~b", "“Quoted” 1–2 — a b"],
  [
    tex`\url{https://example.org/~a--b\_c} \href{https://example.org}{here}`,
    "https://example.org/~a--b_c here",
  ],
  [tex`{\noopsort{b}}The \LaTeX{} of \Mothkit, see~\cite{a1}`, "The LaTeX of Mothkit, see [a1]"],
  [tex`An $\{$IoT$\}$ map of $\{0,1\}$`, "An IoT map of {0,1}"],
  [tex`<i>E. coli</i>, CO<sub>2</sub> \&amp; <scp>DNA</scp>&#x2013;&#8470;`, "E. coli, CO₂ & DNA–№"],
  [tex`{\textless}i{\textgreater}In vivo{\textless}/i{\textgreater}: 1<i and j>2`, "In vivo: 1<i and j>2"],
  [tex`<inline-formula><tex-math notation="LaTeX">$k$</tex-math></inline-formula>-Anonymity`, "k-Anonymity"],
  [tex`The \constructor of <b> & {iOS}`, "The constructor of <b> & iOS"],
])("%s reads as %s", (latex, text) => expect(latexToText(latex)).toBe(text));

test("whatever the markup, the result is one trimmed line", () => {
  const token = fc.constantFrom(
    ...tex`\ { } $ ^ _ \' \H \frac \url \( \) \unicode a 1 ~`.split(" "),
    " ",
    "\n",
    "\0",
  );
  fc.assert(
    fc.property(fc.array(token), (tokens) => {
      expect(latexToText(tokens.join(""))).not.toMatch(/^\s|\s$|\s\s|\p{Cc}/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});
