import Lean
/-! What a tactic may not do, judged on its parse: a word in a string or a comment is no command. -/
open Lean

namespace Proofwalk

/-- Tokens that run the text after them as a program, or put the compiler in the kernel's place. -/
def trustingTokens : List String :=
  ["run_tac", "run_conv", "run_cmd", "run_elab", "run_meta", "by_elab", "eval%", "#eval", "#eval!",
   "#guard", "unsafe", "include_str", "native_decide", "bv_decide", "bv_decide?", "bv_check"]

def setsDebugOption (stx : Syntax) : Bool :=
  stx[0].getAtomVal.trimAscii == "set_option" &&
    (stx[1].getId.replacePrefix `weak .anonymous).getRoot == `debug

/-- Why the tactic may not run, if it may not. `typed` says that the person wrote it. -/
def forbidden? (stx : Syntax) (typed : Bool) : Option String := do
  if (stx.find? setsDebugOption).isSome then
    return "a `debug` option can turn the kernel's check off, so no tactic may set one"
  guard !typed
  let found ← stx.find? fun s => (s.isAtom && trustingTokens.contains s.getAtomVal) ||
    (s[0].getAtomVal == "decide" && (s.find? (·.getId == `native)).isSome)
  let word := if found.isAtom then found.getAtomVal else "decide +native"
  return s!"`{word}` runs code or adds trust, so it runs only where you type it"

end Proofwalk
