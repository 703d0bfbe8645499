import Constants
import Features
import Pattern
import Stuck
/-! What the suggestion sources need to know about a goal, beyond its text. -/
open Lean Meta

namespace Proofwalk

/-- A hypothesis, or the target. -/
structure Formula where
  /-- As the goal shows it, with `✝` if it cannot be named. Empty for the target. -/
  name : String
  /-- `proof`, `data`, `instance`, or `type` for types, predicates and functions. -/
  role : String
  /-- The constant at the head of the type; `∀` or `→` for a binder. -/
  head : String
  /-- The same, once definitions are unfolded. -/
  form : String
  /-- The constructors of the inductive type that it unfolds to. -/
  constructors : Array String
  isRecursive : Bool
  /-- For an equation: the head of the type of its sides. -/
  sides : String
  /-- The formula has an `if` or a `match` that `split` can work on. -/
  splits : Bool
  /-- The indices of the hypotheses that it mentions. -/
  mentions : Array Nat
  /-- Equal for equal types. -/
  typeHash : Nat
  features : Array Nat
  /-- For a derivation: its indices that are not variables, which `induction` does not take. -/
  indices : Array String
  /-- What takes a hypothesis apart, or introduces the target's binders and takes them apart. -/
  pattern : String
  deriving ToJson

structure Definition where
  /-- The shortest name that means it here. -/
  name : String
  fullName : String
  home : String
  isRecursive : Bool
  inTarget : Bool
  /-- 0 if the goal names it, 1 if the body of one of those does, and so on. -/
  depth : Nat
  deriving ToJson

/-- A call of a recursive or case-splitting function. -/
structure Call where
  function : String
  arguments : Array String
  isRecursive : Bool
  inTarget : Bool
  /-- Its result is of an inductive type that is not recursive, such as `Option`. -/
  hasCases : Bool
  deriving ToJson

/-- A term that a function of the goal matches on, and that is not a constructor yet. -/
structure Stuck where
  term : String
  isVariable : Bool
  /-- The function is the person's own, or a `match` in the goal. -/
  own : Bool
  recursion : Bool
  nearly : Bool
  inTarget : Bool
  deriving ToJson

structure Facts where
  hypotheses : Array Formula
  target : Formula
  /-- The names of the target's leading binders; empty for an implication. -/
  binders : Array String
  /-- For a target `∃ x : T, _`: terms of type `T` that the goal holds. -/
  witnesses : Array String
  witnessType : String
  /-- For such a target, its text with the outer definitions unfolded. -/
  unfoldedTarget : String
  /-- The person's own inductive propositions that the goal mentions. -/
  predicates : Array String
  definitions : Array Definition
  calls : Array Call
  stuck : Array Stuck
  /-- The conditions of the target's `if`s. -/
  conditions : Array String
  /-- The current namespace, and then the opened ones. -/
  namespaces : Array String
  /-- The goal is for data, so not any solution will do. -/
  wantsValue : Bool
  deriving ToJson

def headName (e : Expr) : String :=
  match e.cleanupAnnotations with
  | e@(.forallE ..) => if e.isArrow then "→" else "∀"
  | e => (e.getAppFn.constName?.map (toString <| privateToUserName ·)).getD ""

/-- By its full name, which leaves out that it may be private. -/
def lemmaNamed? (env : Environment) (text : String) : Option ConstantVal :=
  env.findConstVal? (mkPrivateName env text.toName) <|> env.findConstVal? text.toName

def oneLine (e : Expr) : MetaM String := return (← ppExpr e).pretty (width := 1000000)

def argumentText (e : Expr) : MetaM String := do
  let text ← oneLine e
  let enclosed := text.startsWith "[" && text.endsWith "]" && e.isAppOf ``List.cons
  return if text.contains ' ' && !enclosed then s!"({text})" else text

def formulaOf (decls : Array LocalDecl) (name : String) (type : Expr) : MetaM Formula := do
  let env ← getEnv
  let type := (← instantiateMVars type).cleanupAnnotations
  let unfolded ← whnfD type
  let inductive? ← unfolded.getAppFn.constName?.bindM (isInductive? ·)
  let role ←
    if ← isProp type then pure "proof" else if (← isClass? type).isSome then pure "instance"
    else pure (if unfolded.isSort || unfolded.isForall then "type" else "data")
  let used := (collectFVars {} type).fvarSet
  let derivation? := inductive?.filter fun info => role == "proof" && info.isRec && info.name != ``Nat.le
  let indices := (derivation?.map (unfolded.getAppArgs.drop ·.numParams)).getD #[]
  return {
    name, role, head := if name.isEmpty && type.isAppOf ``Not then "Not" else headName type
    form := headName unfolded
    constructors := (inductive?.map (·.ctors.toArray.map (·.getString!))).getD #[]
    isRecursive := inductive?.any (·.isRec), sides := (type.eq?.map (headName ·.1)).getD ""
    splits := (type.find? fun e => !e.hasLooseBVars && (e.isIte || e.isDIte || isMatcherAppCore env e)).isSome
    mentions := (Array.range decls.size).filter (used.contains decls[·]!.fvarId)
    pattern := ← if name.isEmpty then introduction (if type.isForall then type else unfolded) else
      destructuring type (if role == "proof" then `h else `x)
    typeHash := type.hash.toNat, features := featuresOf env #[type]
    indices := ← (indices.filter (!·.isFVar)).mapM oneLine }

/-- The definitions that `terms` use, and those that the person's own definitions use in turn. -/
partial def definitionsOf (terms : Array Expr) (inTarget : Bool) (depth : Nat) :
    StateRefT (NameSet × Array Definition) MetaM Unit := do
  let env ← getEnv
  let mut inner := #[]
  for name in terms.flatMap (·.getUsedConstants) do
    if (← get).1.contains name then continue
    modify fun (seen, found) => (seen.insert name, found)
    let some (.defnInfo info) := env.find? name | continue
    if env.isProjectionFn name || isAuxRecursor env name || isMatcherCore env name then continue
    let home := homeOf env name
    if isInstanceCore env name || (privateToUserName name).isInternalDetail then
      if home != "core" then definitionsOf #[info.value] inTarget depth
      continue
    if (home == "core" && depth > 0) || info.type.getForallBody matches .sort (.succ _) then continue
    let definition := {
      name := toString (privateToUserName (← unresolveNameGlobalAvoidingLocals name))
      fullName := toString (privateToUserName name), home, inTarget, depth
      isRecursive := ← isRecursiveDefinition name }
    modify fun (seen, found) => (seen, found.push definition)
    if home != "core" then inner := inner.push info.value
  if depth < 2 && !inner.isEmpty then definitionsOf inner inTarget (depth + 1)

/-- The first few subterms that stand outside all binders and that `wanted` picks. -/
def subterms (terms : Array Expr) (limit : Nat) (wanted : Expr → MetaM Bool) : MetaM (Array Expr) := do
  let found ← IO.mkRef #[]
  for term in terms do
    term.forEach' fun e => do
      if (← found.get).size ≥ limit then return false
      if e.hasLooseBVars || (← found.get).contains e then return true
      if ← wanted e then found.modify (·.push e)
      return true
  found.get

def inductiveOf? (term : Expr) : MetaM (Option InductiveVal) := do
  (← whnfD (← inferType term)).getAppFn.constName?.bindM (isInductive? ·)

def callsOf (terms : Array Expr) (definitions : Array Definition) (inTarget : Bool) : MetaM (Array Call) := do
  let named (e : Expr) := definitions.find? (·.fullName == headName e)
  let calls ← subterms terms 6 fun e => do
    unless e.isApp && (named e).any (fun d => d.isRecursive || d.home != "core") do return false
    return !(← whnfR (← inferType e)).isForall
  calls.filterMapM fun e => (named e).mapM fun d => do
    let explicit := (e.getAppArgs.zip (← getFunInfo e.getAppFn).paramInfo).filter (·.2.isExplicit)
    let hasCases := (← inductiveOf? e).any (!·.isRec)
    return { function := d.name, isRecursive := d.isRecursive, inTarget, hasCases, arguments := ← explicit.mapM (argumentText ·.1) }

def stuckOf (terms : Array Expr) (inTarget : Bool) : MetaM (Array Stuck) := do
  let env ← getEnv
  let calls ← subterms terms 24 fun e => do
    let .const name _ := e.getAppFn | return false
    return e.isApp && !env.isProjectionFn name && !isNoise env name && (env.find? name).any (·.isDefinition)
  (← calls.flatMapM obstaclesOf).filterMapM fun { term, function, recursion, nearly } => do
    let some type ← inductiveOf? term | return none
    -- Taking a list or a tree apart that is itself a call only hides the call.
    if !term.isFVar && type.isRec then return none
    let own := homeOf env function != "core" || isMatcherCore env function
    return some { term := ← oneLine term, isVariable := term.isFVar, own, recursion, nearly, inTarget }

/-- Each constructor of a type, with the latest variables that suit its fields. -/
def constructed (decls : Array LocalDecl) (type : Expr) : MetaM (Array Expr) := do
  let type ← whnfD type
  let .const name levels := type.getAppFn | return #[]
  let some info ← isInductive? name | return #[]
  if info.numIndices > 0 || name == ``Nat || name == ``Int then return #[]
  let rec fill (value : Expr) : Nat → MetaM (Array Expr)
    | 0 => return #[]
    | fuel + 1 => do
      let .forallE _ field _ _ ← inferType value | return #[value]
      let known := (decls.reverse.filter (·.type == field)).map (·.toExpr) |>.take 2
      let options := if field.isConstOf ``Bool then known ++ #[toExpr false, toExpr true] else known
      options.flatMapM fun x => fill (value.app x) fuel
  (info.ctors.toArray.take 6).flatMapM fun ctor =>
    (·.take 4) <$> fill (mkAppN (mkConst ctor levels) (type.getAppArgs.take info.numParams)) 5

/-- Terms of a type: those in the goal, a function of the context applied to a variable, new ones. -/
def witnessesOf (decls : Array LocalDecl) (formulas : Array Expr) (type : Expr) : MetaM (Array String) := do
  let inGoal ← subterms (formulas ++ decls.map (·.toExpr)) 8 fun e => return !e.isRawNatLit && (← inferType e) == type
  let applied := decls.flatMap fun f => decls.filterMap fun x => do
    let (domain, range) ← f.type.arrow?
    guard (domain == x.type && range == type)
    return f.toExpr.app x.toExpr
  (inGoal ++ applied.take 4 ++ (← constructed decls type).take 6).toList.eraseDups.toArray.mapM oneLine

/-- With the hypotheses named as the goal's text names them. -/
def inShownContext (goal : MVarId) (k : Array LocalDecl → MetaM α) : MetaM α := goal.withContext do
  withLCtx' ((← getLCtx).sanitizeNames.run' { options := ← getOptions }) do
  k (← (← visibleDecls).mapM fun d => return d.setType (← instantiateMVars d.type))

def factsOf (goal : MVarId) : MetaM Facts := inShownContext goal fun decls => do
  let target := (← instantiateMVars (← goal.getType)).cleanupAnnotations
  let proofs := (← decls.filterM (isProp ·.type)).map (·.type)
  let (_, _, definitions) ← (definitionsOf #[target] true 0 *> definitionsOf proofs false 0).run ({}, #[])
  let rec binders : Expr → List String
    | e@(.forallE name _ body _) => (if e.isArrow then "" else toString name.eraseMacroScopes) :: binders body
    | _ => []
  let unfolded ← whnfD target
  let witnessType? := (unfolded.app2? ``Exists).map (·.1)
  let witnesses ← witnessType?.toArray.flatMapM (witnessesOf decls (#[target] ++ proofs))
  let env ← getEnv
  let predicates := (#[target] ++ proofs).flatMap (·.getUsedConstants) |>.toList.eraseDups.filter fun name =>
    homeOf env name != "core" && !isClass env name &&
      (env.find? name).any fun info => info.isInductive && info.type.getForallBody.isProp
  let conditions ← subterms #[target] 3 fun e => pure (e.isIte || e.isDIte)
  let opened := (← getOpenDecls).filterMap fun | .simple space _ => some space | _ => none
  return {
    hypotheses := ← decls.mapM fun d => formulaOf decls (toString d.userName) d.type
    target := ← formulaOf decls "" target, witnesses, definitions
    binders := (binders (if target.isForall then target else unfolded)).toArray
    witnessType := witnessType?.elim "" headName
    unfoldedTarget := ← if witnessType?.isSome then oneLine unfolded else pure ""
    predicates := predicates.toArray.map (toString <| privateToUserName ·)
    calls := (← callsOf #[target] definitions true) ++ (← callsOf proofs definitions false)
    stuck := (← stuckOf #[target] true) ++ (← stuckOf (proofs.reverse.take 6) false)
    wantsValue := !(← isProp target) && !(← forallTelescopeReducing target fun _ e => pure (e.isAppOf ``Decidable))
    conditions := ← conditions.mapM (oneLine <| ·.getArg! 1)
    namespaces := ((← getCurrNamespace) :: opened).toArray.map fun n => if n.isAnonymous then "" else toString n }

end Proofwalk
