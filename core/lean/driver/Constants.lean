import Lean
/-! Where a constant comes from, and what it rests on. -/
open Lean

namespace Proofwalk

/-- `file`, `project`, or `core` for Lean's own libraries. -/
def homeOf (env : Environment) (name : Name) : String :=
  match env.getModuleIdxFor? name with
  | none => "file"
  | some i => if [`Init, `Std, `Lean].contains env.header.modules[i.toNat]!.module.getRoot then "core" else "project"

def axiomsOf (env : Environment) (name : Name) : Array Name :=
  let _ : MonadEnv Id := { getEnv := env, modifyEnv := fun _ => () }
  Id.run (collectAxioms name)

end Proofwalk
