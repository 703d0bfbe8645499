import Forward
/-!
Special cases of a general lemma. `go xs acc = acc ++ f xs` fits `go l []` as it stands, but
`get (a ++ b) a.length = b.head` fits `get l 0` only once `a` is `[]` and the result is simplified.
-/
open Lean Meta

namespace Proofwalk

def mostGuesses := 3
def simpCalls := 24

/-- What an accumulator or an offset starts from. -/
def emptyOf (type : Expr) : MetaM (Array Expr) := do
  match_expr type with
  | Nat => return #[mkNatLit 0]
  | List element => return #[← mkListLit element []]
  | Array element => return #[← mkArrayLit element []]
  | Option element => return #[← mkNone element]
  | String => return #[toExpr ""]
  | _ => return #[]

/-- `x.toList` and the like. -/
def converted (x type : Expr) : MetaM (Option Expr) := do
  let (.const source _, .const (.str _ wanted) _) := ((← inferType x).getAppFn, type.getAppFn) | return none
  let name := source.str s!"to{wanted}"
  if (← getEnv).contains name then observing? (mkAppM name #[x]) else return none

/-- The values that an open argument may take, given the goal's terms that it has to account for. -/
def guessesFor (type : Expr) (near : Array Expr) : MetaM (Array Expr) := do
  if type.hasExprMVar then return #[]
  let inside ← subterms near 3 fun e => return !e.isRawNatLit && (← inferType e) == type
  let variables := (near.foldl collectFVars {}).fvarIds.map mkFVar
  let converted ← variables.filterMapM (converted · type)
  let apt ← converted.filterM fun e => return (← inferType e) == type
  return (inside ++ apt ++ (← emptyOf type)).toList.eraseDups.toArray

/-- A call of a function that a lemma can be about, and not of an operator or a constructor. -/
def isAnchor (env : Environment) (e : Expr) : Bool :=
  e.isApp && e.getAppFn.constName?.any fun name =>
    !env.isProjectionFn name && !isNoise env name && name != ``Not && name != ``ite &&
      (env.find? name).any fun info => info.isDefinition || (info.isInductive && name.getPrefix != .anonymous)

/-- The target's calls, and those one unfolding away, each with the definition to unfold. -/
def anchorsOf (target : Expr) : MetaM (Array (Expr × String)) := do
  let env ← getEnv
  let calls (e : Expr) := subterms #[e] 8 (pure <| isAnchor env ·)
  let shown ← calls target
  let hidden ← shown.flatMapM fun call => do
    let name := call.getAppFn.constName!
    if ← isRecursiveDefinition name then return #[]
    let some body ← unfoldDefinition? call | return #[]
    let written := toString (privateToUserName (← unresolveNameGlobalAvoidingLocals name))
    return ((← calls body.headBeta).take 3).map (·, written)
  return shown.map (·, "") ++ hidden

structure Specialiser where
  simplify : Expr → MetaM Expr
  budget : IO.Ref Nat

/-- Guesses the open variables of each pattern, until it and its term simplify to the same. -/
partial def Specialiser.agree (s : Specialiser) (near : Array Expr) : List (Expr × Expr) → MetaM Bool
  | [] => return true
  | all@((pattern, term) :: rest) => do
    let pattern ← instantiateMVars pattern
    let unknown ← (← getMVars pattern).filterM fun m => return !(← isProof (.mvar m))
    if unknown.size > mostGuesses || (← s.budget.get) == 0 then return false
    let some next := unknown[0]? | do
      s.budget.modify (· - 1)
      let (a, b) := (← s.simplify pattern, ← s.simplify term)
      withReducibleAndInstances (isDefEq a b) <&&> s.agree near rest
    (← guessesFor (← instantiateMVars (← next.getType)) near).anyM fun guess =>
      commitWhen (isDefEq (.mvar next) guess <&&> s.agree near all)

def Specialiser.at (s : Specialiser) (rule : String) (proof call : Expr) (index : Nat) :
    MetaM (Option Consequence) := withNewMCtxDepth (allowLevelAssignments := true) do
  let proof ← if let .const name _ := proof then mkConstWithFreshMVarLevels name else pure proof
  let type ← instantiateMVars (← inferType proof)
  let (arguments, infos, conclusion) ← forallMetaTelescope type
  let patterns ← subterms #[conclusion] 2 fun e =>
    pure (e.getAppFn.constName? == call.getAppFn.constName? && e.getAppNumArgs == call.getAppNumArgs)
  let some pattern := patterns[index]? | return none
  let loose ← (pattern.getAppArgs.zip call.getAppArgs).filterM fun (p, t) =>
    return !(← isProof t) && !(← withReducibleAndInstances (isDefEq p t))
  -- Where nothing is loose, the lemma just fits, and `fits` has said so.
  unless !loose.isEmpty && (← s.agree (loose.map (·.2)) loose.toList) do return none
  let texts ← (arguments.zip (infos.zip type.getForallBinderNames.toArray)).filterMapM fun (argument, info, name) => do
    if !(← argument.mvarId!.isAssigned) && (← isProof argument) then
      discard (withReducibleAndInstances argument.mvarId!.assumptionCore)
    let a ← instantiateMVars argument
    let isKnown := !a.hasExprMVar && !(← isTypeFormer a)
    if info.isExplicit then
      return some (← if isKnown then argumentText a else pure (if ← isProof a then "(by simp)" else "_"))
    if isKnown && !info.isInstImplicit && !name.hasMacroScopes && !(← isProof a) then
      return s!"({name} := {← oneLine a})"
    return none
  return some { rule, term := " ".intercalate (rule :: texts.toList), head := headName conclusion, proofs := 0 }

/-- `lemmas` has the name to write and the full name of each. -/
def specialCases (goal : MVarId) (lemmas : Array (String × String)) : MetaM (Array Consequence) :=
  inShownContext goal fun decls => do
  let anchors ← anchorsOf (← instantiateMVars (← goal.getType))
  let own := (← decls.filterM fun d => pure d.type.isForall <&&> isProp d.type).reverse.take 2
  let named ← lemmas.filterMapM fun (written, full) =>
    return (lemmaNamed? (← getEnv) full).map fun info => (written, mkConst info.name, info.type)
  let context ← Simp.mkContext {} #[← getSimpTheorems] (← getSimpCongrTheorems)
  let simprocs ← Simp.getSimprocs
  let simplify e := return (← simp e context #[simprocs]).1.expr
  let s : Specialiser := { simplify, budget := ← IO.mkRef simpCalls }
  (own.map (fun d => (toString d.userName, d.toExpr, d.type)) ++ named).filterMapM fun (rule, proof, type) => do
    let used := type.getForallBody.getUsedConstants
    (anchors.filter (used.contains ·.1.getAppFn.constName!)).findSomeM? fun (call, unfolds) =>
      [0, 1].findSomeM? fun index => do
        let found ← try s.at rule proof call index catch _ => pure none
        return found.map ({ · with special := true, unfolds })

end Proofwalk
