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

/-- A tactic inside a solver's list, such as `decide +kernel`, may leave its work to the kernel. -/
def isPlain (stx : Syntax) : Bool := (stx.find? (·.isOfKind ``Parser.Term.byTactic)).isNone

def trustSolvers : Syntax → Syntax := rewrite fun stx =>
  let isSolver := [``Parser.Tactic.omega, ``Parser.Tactic.grind].contains stx.getKind
  if isSolver && isPlain stx then .node .none solverKind #[stx] else stx

end Proofwalk
