import Goals
/-!
Looks for a small counterexample: values for the variables under which the kernel decides each
hypothesis true and the target false. The kernel then checks the refutation as a theorem.
-/
open Lean Meta

namespace Proofwalk

abbrev SampleM := OptionT (StateRefT StdGen MetaM)

def below (n : Nat) : SampleM Nat := modifyGet (randNat · 0 (n - 1))

def pick (options : Array Expr) : SampleM Expr := do OptionT.mk (pure options[← below options.size]?)

/-- Evidence for a closed proposition or for its negation, if the kernel can tell which holds. -/
def decided (p : Expr) : MetaM (Option (Bool × Expr)) := do
  let .some inst ← trySynthInstance (mkApp (mkConst ``Decidable) p) | return none
  let .ok value := Kernel.whnf (← getEnv) {} (mkApp2 (mkConst ``decide) p inst) | return none
  let evidence (lemma : Name) := mkApp3 (mkConst lemma) p inst <$> mkEqRefl value
  if value.isConstOf ``true then return some (true, ← evidence ``of_decide_eq_true)
  if value.isConstOf ``false then return some (false, ← evidence ``of_decide_eq_false)
  return none

/-- Fails where the draw was unlucky, and throws where no draw can do. -/
partial def sample (type : Expr) (size : Nat) : SampleM Expr := do
  if ← isProp type then
    let some (holds, evidence) ← decided type | throwError "undecidable"
    guard holds
    return evidence
  if (← isClass? type).isSome then return ← synthInstance type
  let type ← whnfD type
  match type with
  | .sort level =>
    if level.isAlwaysZero then pick #[mkConst ``True, mkConst ``False] else
    if ← isLevelDefEq level 1 then return mkConst ``Nat else throwError "a large type"
  | .const ``Nat _ => return mkNatLit (← below (2 * size + 2))
  | .const ``Int _ => return toExpr ((← below (2 * size + 3) : Nat) - size - 1 : Int)
  | .const ``Char _ => pick (#['a', 'b', 'A', '€'].map toExpr)
  | .const ``String _ => pick (#["", "a", "b", "ab"].map toExpr)
  | .forallE name domain body info => withLocalDecl name.eraseMacroScopes info domain fun x => do
    let range := body.instantiate1 x
    let constant ← sample range size
    let mut options := #[constant]
    if domain == range then options := options.push x
    if domain.isConstOf ``Nat && !range.isForall then
      if range.isConstOf ``Nat then options := options.push (mkNatAdd x (mkNatLit 1))
      options := options.push (← mkAppM ``ite #[← mkEq x (mkNatLit (← below 2)), constant, ← sample range size])
    mkLambdaFVars #[x] (← pick options)
  | _ =>
    let .const name levels := type.getAppFn | throwError "not an inductive type"
    let info ← getConstInfoInduct name
    let all ← info.ctors.toArray.mapM getConstInfoCtor
    let leaves := all.filter fun c => !(c.type.getForallBinderNames.length > c.numParams &&
      recurs info.all c.type)
    let ctors := if size == 0 && !leaves.isEmpty then leaves else all
    let mut value := mkAppN (← pick (ctors.map (mkConst ·.name levels))) (type.getAppArgs.take info.numParams)
    if size == 0 && leaves.isEmpty && info.isRec then failure
    while true do
      let .forallE _ field _ _ ← whnfD (← inferType value) | break
      value := value.app (← sample field (if info.isRec then size - 1 else size))
    guard (← isDefEq (← inferType value) type)
    return value
where
  recurs (types : List Name) : Expr → Bool
    | .forallE _ field rest _ => (field.find? fun e => types.any e.isConstOf).isSome || recurs types rest
    | _ => false

/-- One draw. `claim` proves `statement`, and the result proves `False`. -/
partial def contradict (claim statement : Expr) (size : Nat) (shown : Array String) :
    SampleM (Expr × Array String) := do
  match statement.cleanupAnnotations with
  | .letE _ _ value body _ => contradict claim (body.instantiate1 value) size shown
  | .forallE name domain body info =>
    let value ← sample domain.headBeta size
    let plain := !info.isInstImplicit && !(← isProp domain)
    let text := s!"{name.eraseMacroScopes} = {(← ppExpr value).pretty (width := 1000000)}"
    contradict (claim.app value) (body.instantiateBetaRevRange 0 1 #[value]) size
      (if plain then shown.push text else shown)
  | target =>
    let some (holds, evidence) ← decided target | throwError "undecidable"
    guard !holds
    return (evidence.app claim, shown)

def refute (goal : MVarId) : MetaM (Option String) := goal.withContext do
  let fvars := (← visibleDecls).map (·.toExpr)
  let statement ← instantiateMVars (← mkForallFVars fvars (← goal.getType) (generalizeNondepLet := true))
  if statement.hasMVar || statement.hasFVar || statement.hasSorry then return none
  let params := (collectLevelParams {} statement).params.toList
  -- `Type u` wants `u = 0` to hold `Nat`, and `Sort u` wants `u = 1`.
  let levels := params.map fun u =>
    if (statement.find? (· == .sort (.param u))).isSome then Level.one else Level.zero
  let statement := statement.instantiateLevelParams params levels
  unless ← isProp statement do return none
  withLCtx {} {} <| withLocalDeclD `claim statement fun claim => do
    let mut random := mkStdGen
    for draw in [0:if statement.isForall then 60 else 1] do
      let .ok (found, next) ← observing ((contradict claim statement (draw / 10 + draw % 2) #[]).run.run random)
        | return none
      random := next
      if let some (absurdity, shown) := found then
        let value ← instantiateMVars (← mkLambdaFVars #[claim] absurdity)
        let refutation := Declaration.thmDecl
          { name := `Proofwalk.refutation, levelParams := [], type := mkNot statement, value }
        if ((← getEnv).toKernelEnv.addDecl {} refutation (← readThe Core.Context).cancelTk?).toBool then
          return some (", ".intercalate shown.toList)
    return none

end Proofwalk
