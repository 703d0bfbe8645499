import Facts
/-! Where lemmas and hypotheses fit a goal, found by unification rather than by running tactics. -/
open Lean Meta

namespace Proofwalk

structure Fit where
  /-- The lemma or the hypothesis, as it was named in the request or the goal. -/
  rule : String
  /-- The side of an equation that fits, `left` or `right`; or `whole`, for what it concludes. -/
  part : String
  /-- The hypothesis that it fits in. Empty for the target. -/
  place : String
  /-- Numbers the subterms. 0 is the target itself. -/
  spot : Nat
  /-- The subterm has a bound variable, so `rw` does not reach it. -/
  bound : Bool
  /-- What to write after its name to give it the goal's hypotheses, as in ` _ h`. -/
  given : String
  /-- How many of its hypotheses the goal lacks. -/
  conditions : Nat
  /-- The only one, if it is fully known. -/
  condition : String
  /-- It leaves an argument undetermined. -/
  vague : Bool
  /-- The logarithm of the factor by which rewriting makes the subterm larger. -/
  growth : Float
  deriving ToJson

abbrev Paths := Array (String × Array DiscrTree.Key)

/-- By name and statement. -/
abbrev KnownPaths := IO.Ref (Std.HashMap (Name × UInt64) Paths)

/-- Each part that may fit, with what takes its place. -/
def partsOfRule (conclusion : Expr) : Array (String × Expr × Expr) :=
  let conclusion := conclusion.cleanupAnnotations
  let sides := (conclusion.eq?.map (·.2) <|> conclusion.iff?).toArray
  #[("whole", conclusion, conclusion)] ++ sides.flatMap fun (l, r) => #[("left", l, r), ("right", r, l)]

/-- A part that is a variable or a constant would fit everywhere, to no purpose. -/
def pathsOf (statement : Expr) (isLocal : Bool) : MetaM Paths := withNewMCtxDepth do
  let (_, _, conclusion) ← forallMetaTelescope statement
  (partsOfRule conclusion).filterMapM fun (part, pattern, _) => do
    let path ← withReducible (DiscrTree.mkPath pattern)
    let isGround := !pattern.hasExprMVar && !isLocal && part == "right"
    return if path[0]? == some .star || isGround then none else some (part, path)

def fitAt (outer : LocalContext) (proof : Expr) (part : String) (term : Expr) : MetaM (Option Fit) :=
  withNewMCtxDepth (allowLevelAssignments := true) do
  let proof ← if let .const name _ := proof then mkConstWithFreshMVarLevels name else pure proof
  let (arguments, infos, conclusion) ← forallMetaTelescope (← instantiateMVars (← inferType proof))
  let some (_, pattern, other) := (partsOfRule conclusion).find? (·.1 == part) | return none
  unless ← withReducibleAndInstances (isDefEq pattern term) do return none
  let mut lacking := #[]
  for argument in arguments, info in infos do
    if ← argument.mvarId!.isAssigned then continue
    let type ← instantiateMVars (← inferType argument)
    if info.isInstImplicit then
      match ← trySynthInstance type with
      | .some found => argument.mvarId!.assign found
      | .none => return none
      | .undef => continue
    else if ← isProp type then
      unless ← withReducibleAndInstances argument.mvarId!.assumptionCore do lacking := lacking.push type
  let vague ← arguments.anyM fun a => return !(← a.mvarId!.isAssigned) && !(← isProof a)
  let explicit := (arguments.zip infos).filter (·.2.isExplicit)
  let texts ← explicit.mapM fun (argument, _) => do
    let a ← instantiateMVars argument
    if a.isFVar && outer.contains a.fvarId! && (← isProof a) then (" " ++ ·) <$> oneLine a else pure " _"
  -- A `_` in the place of a hypothesis that the goal lacks would be an error, and not a new goal.
  let open_ := (← explicit.findIdxM? fun (a, _) => return !(← a.mvarId!.isAssigned) && (← isProof a)).getD texts.size
  let given := String.join ((texts.take open_).popWhile (· == " _")).toList
  let size (e : Expr) : MetaM Float := return (← (← instantiateMVars e).numObjs).toFloat + 5
  let condition ← if lacking.size == 1 && !vague then oneLine (← instantiateMVars lacking[0]!) else pure ""
  return some {
    rule := "", part, place := "", spot := 0, bound := false, given, conditions := lacking.size, condition, vague
    growth := ((← size other) / (← size term)).log }

/-- Calls `visit` on the subterms that a person sees, the outer ones first, while it says to go on. -/
partial def eachShown (visit : Expr → MetaM Bool) (e : Expr) : MetaM Unit := do
  let e := e.consumeMData
  unless ← visit e do return
  match e with
  | .forallE name type body info | .lam name type body info =>
    if e.isForall && (← isProp type) then eachShown visit type
    withLocalDecl name info type fun x => eachShown visit (body.instantiate1 x)
  | .letE _ _ value body _ => eachShown visit (body.instantiate1 value)
  | .proj _ _ inner => eachShown visit inner
  | .app .. =>
    if e.nat?.isSome then return
    for argument in e.getAppArgs, info in (← getFunInfoNArgs e.getAppFn e.getAppNumArgs).paramInfo do
      if info.isExplicit && !info.isProp then eachShown visit argument
  | _ => pure ()

def fits (known : KnownPaths) (goal : MVarId) (lemmas : Array String) : MetaM (Array Fit) :=
  inShownContext goal fun decls => do
  let env ← getEnv
  let proofs := (← decls.filterM (isProp ·.type)).reverse.take 10
  let own ← proofs.mapM fun d => return (toString d.userName, d.toExpr, ← pathsOf d.type true)
  let named ← lemmas.filterMapM fun text => do
    let some info := lemmaNamed? env text | return none
    let paths ← (← known.get)[(info.name, info.type.hash)]?.getDM do
      let paths ← pathsOf (← inferType (← mkConstWithFreshMVarLevels info.name)) false
      known.modify (·.insert (info.name, info.type.hash) paths)
      return paths
    return some (text, mkConst info.name, paths)
  let rules := own ++ named
  let mut tree : DiscrTree (Nat × String) := {}
  for (_, _, paths) in rules, index in [0:rules.size] do
    for (part, path) in paths do tree := tree.insertKeyValue path (index, part)
  let (found, spots) := (← IO.mkRef (#[] : Array Fit), ← IO.mkRef 0)
  let lctx ← getLCtx
  let places := #[("", ← instantiateMVars (← goal.getType))] ++ (proofs.take 6).map fun d => (toString d.userName, d.type)
  for (place, statement) in places do
    statement |> eachShown fun term => do
      let spot ← spots.modifyGet fun n => (n, n + 1)
      if spot > 400 || term.getAppFn.isMVar then return false
      let matching ← withReducible (if spot == 0 && term.hasExprMVar then tree.getUnify term else tree.getMatch term)
      for (index, part) in matching do
        let (rule, proof, _) := rules[index]!
        -- A hypothesis is known already, so only a rewrite can do anything for it.
        if rule == place || (part == "whole" && place != "") then continue
        if (← found.get).any fun f => f.rule == rule && f.part == part && f.place == place then continue
        if let some fit ← (try fitAt lctx proof part term catch _ => pure none) then
          if (fit.given.splitOn " ").contains place && place != "" then continue
          found.modify (·.push { fit with rule, place, spot, bound := term.hasAnyFVar (!lctx.contains ·) })
      return true
  found.get

end Proofwalk
