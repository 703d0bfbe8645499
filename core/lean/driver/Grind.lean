import Instrument
/-!
`grind` for candidates. Lean works out the patterns of a listed lemma again at each call, which is
half of what a call costs. This does as Lean's `grind` does, but keeps them. The final check runs
Lean's own.
-/
open Lean Elab Meta Tactic

namespace Proofwalk

def grindKind := `Proofwalk.grind

/-- Tells a list's entry from all others, if it only adds patterns and is no hypothesis. -/
def patternKey? (entry : Syntax) (only : Bool) : TermElabM (Option (Name × UInt64)) := do
  let `(Parser.Tactic.grindParam| $[$modifier?:grindMod]? $id:ident) := entry | return none
  if (← resolveLocalName id.getId).isSome then return none
  let [(name, [])] ← resolveGlobalName id.getId | return none
  let info ← getAsyncConstInfo name
  let statements ←
    if info.kind == .defn && !(← isReducible name) then (·.getD #[]) <$> getEqnsFor? name
    else pure (if wasOriginallyTheorem (← getEnv) name then #[name] else #[])
  if statements.isEmpty then return none
  let seed := hash (modifier?.map (toString ·.raw), only)
  return some (name, ← statements.foldlM (init := seed) fun h n => return mixHash h (← getConstVal n).type.hash)

def evalGrind (known : IO.Ref (Std.HashMap (Name × UInt64) (PArray Grind.EMatchTheorem))) : Tactic :=
  fun stx => withMainContext do
  let config ← elabGrindConfig stx[0][1]
  let only := stx[0] matches `(tactic| grind only $[[$_,*]]?)
  let mut params ← if only then Grind.mkOnlyParams config else Grind.mkDefaultParams config
  for entry in getGrindParams ⟨stx[0]⟩ do
    let some key ← patternKey? entry only | params ← elabGrindParams params #[⟨entry⟩] only
    let patterns ← (← known.get)[key]?.getDM do
      let patterns := (← elabGrindParams { params with extra := {} } #[⟨entry⟩] only).extra
      known.modify (·.insert key patterns)
      return patterns
    params := { params with extra := params.extra ++ patterns }
  Grind.withProtectedMCtx config (← getMainGoal) fun goal => do
    if (← Grind.main goal params).hasFailed then throwError "`grind` failed"
    replaceMainGoal []

/-- Must run before the imports, which copy the table of built-in tactics. -/
def registerGrind : IO Unit := do
  tacticElabAttribute.addBuiltin grindKind ``evalGrind (evalGrind (← IO.mkRef {}))

/-- For each `grind` that has a list at most. -/
def keepPatterns : Syntax → Syntax := rewrite fun stx =>
  if stx matches `(tactic| grind $[only]? $[[$_,*]]?) then .node .none grindKind #[stx] else stx

end Proofwalk
