import Facts
/-! Forward reasoning: what a lemma or a hypothesis gives when it is applied to what the goal has. -/
open Lean Meta

namespace Proofwalk

structure Consequence where
  /-- The lemma or the hypothesis, as it was named in the request or the goal. -/
  rule : String
  term : String
  /-- The head of what it gives, once unfolded. -/
  head : String
  /-- How many of its arguments are proofs. -/
  proofs : Nat
  /-- What takes it apart. -/
  pattern : String := ""
  /-- It is a special case that speaks of one of the target's terms, once `unfolds` is unfolded. -/
  special : Bool := false
  unfolds : String := ""
  deriving ToJson

/-- Fills the first open argument in each way that the context allows. Proofs go first: they fix the rest. -/
partial def instances (decls : Array LocalDecl) (arguments : Array Expr) (names : Array Name)
    (found : MetaM Unit) (budget : IO.Ref Nat) : MetaM Unit := do
  let unknown ← arguments.filterM fun a => return !(← a.mvarId!.isAssigned) && (← isClass? (← inferType a)).isNone
  let some next := (← unknown.findM? fun a => do isProp (← inferType a)) <|> unknown[0]? | found
  let wanted ← instantiateMVars (← inferType next)
  -- A bare proposition or a bare type would match anything.
  if wanted.getAppFn.isMVar || wanted.isSort then return
  -- People give the same thing the same name from one statement to the next.
  let name := names[arguments.idxOf next]!
  let (namesakes, others) := decls.reverse.partition (·.userName == name)
  for d in namesakes ++ others do
    if (← budget.get) == 0 then return
    budget.modify (· - 1)
    withoutModifyingMCtx do
      if ← withReducible (isDefEq wanted d.type) <&&> isDefEq next d.toExpr then
        instances decls arguments names found budget

def consequencesOf (decls : Array LocalDecl) (rule : String) (proof : Expr) (limit : Nat) :
    MetaM (Array Consequence) := withNewMCtxDepth (allowLevelAssignments := true) do
  let type ← inferType proof >>= if proof.isFVar then whnfD else pure
  let (arguments, infos, conclusion) ← forallMetaTelescope type
  let names := type.getForallBinderNames.toArray
  let results ← IO.mkRef #[]
  let proofs ← (·.size) <$> arguments.filterM fun a => do isProp (← inferType a)
  let found : MetaM Unit := do
    let gives ← instantiateMVars conclusion
    let head := headName (← whnfD gives)
    -- With no proof among its arguments, a lemma fits in many ways, and one is taken.
    let limit := if proofs == 0 && head != "Exists" && head != "Or" then 1 else limit
    if (← results.get).size ≥ limit || decls.any (·.type == gives) then return
    let texts ← (arguments.zip (infos.zip names)).filterMapM fun (argument, info, name) => do
      let a ← instantiateMVars argument
      if info.isExplicit then return some (← if a.isFVar then oneLine a else pure "_")
      let isFree := proofs == 0 && a.isFVar && !info.isInstImplicit && !name.hasMacroScopes && !(← isTypeFormer a)
      if isFree then return s!"({name} := {← oneLine a})" else return none
    let pattern ← if ["Exists", "Or", "And"].contains head then destructuring gives else pure ""
    results.modify (·.push { rule, term := " ".intercalate (rule :: texts.toList), head, proofs, pattern })
  unless arguments.isEmpty do instances decls arguments names found (← IO.mkRef 150)
  results.get

/-- `lemmas` has the name to write and the full name of each. -/
def consequences (goal : MVarId) (lemmas : Array (String × String)) : MetaM (Array Consequence) :=
  inShownContext goal fun decls => do
  let own := (← decls.filterM (isProp ·.type)).reverse.take 10
  let attempt (x : MetaM (Array Consequence)) := try x catch _ => pure #[]
  let fromHypotheses ← own.flatMapM fun d => attempt <|
    consequencesOf (decls.filter (·.fvarId != d.fvarId)) (toString d.userName) d.toExpr 3
  let fromLemmas ← lemmas.flatMapM fun (written, full) => attempt do
    let name ← realizeGlobalConstNoOverloadCore (`_root_ ++ full.toName)
    let levels := (← getConstInfo name).levelParams
    consequencesOf decls written (mkConst name (← levels.mapM fun _ => mkFreshLevelMVar)) 2
  return fromHypotheses ++ fromLemmas

end Proofwalk
