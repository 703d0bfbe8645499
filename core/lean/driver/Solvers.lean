import Instrument
/-!
`omega` and `grind` put their proofs in lemmas, which the kernel checks at once. A step can do
without that: like the term of any other tactic, theirs meets the kernel in the final check.
-/
open Lean Elab Tactic

namespace Proofwalk

def solverKind := `Proofwalk.solver

def evalSolver : Tactic := fun stx => withOptions (debug.skipKernelTC.set · true) (evalTactic stx[0])

/-- Must run before the imports, which copy the table of built-in tactics. -/
def registerSolvers : IO Unit := tacticElabAttribute.addBuiltin solverKind ``evalSolver evalSolver

/-- Its list has only names. A term may hold a tactic such as `decide +kernel`, which needs the kernel. -/
def isPlainSolver : Syntax → Bool
  | `(tactic| omega) | `(tactic| grind) => true
  | `(tactic| grind $[only]? [$entries,*]) =>
    entries.getElems.all (·.raw matches `(Parser.Tactic.grindParam| $[$_:grindMod]? $_:ident))
  | _ => false

def trustSolvers : Syntax → Syntax := rewrite fun stx =>
  if isPlainSolver stx then .node .none solverKind #[stx] else stx

end Proofwalk
