import Constants
import Document
import Goals
import Grind
import Policy
import Solvers
/-! Runs one tactic from a proof state. -/
open Lean Elab Meta

namespace Proofwalk

structure Outcome where
  /-- `ok`, `error`, or `limit` for Lean's own limits on heartbeats and recursion. -/
  status : String
  /-- The error, or else the tactic's warnings and traces. -/
  messages : Array String := #[]
  groups : Array Group := #[]
  /-- The `sorry`s in the tactic's own text. -/
  holes : Array Hole := #[]
  /-- What the step's proof term names of this file, and of the imports if it rests on a `sorry`. -/
  uses : Array String := #[]
  /-- The step calls the declaration that it stands in, which only the final check can allow. -/
  recursive : Bool := false
  /-- The part of the tactic that the error is about. -/
  blamed : Option (Position × Position) := none
  deriving ToJson

def failed (message : String) (status := "error") : Outcome := { status, messages := #[message] }

def parseTactic (input : Parser.InputContext) : CoreM (Except String Syntax) := do
  let env ← getEnv
  let parser := Parser.andthenFn Parser.whitespace Parser.Tactic.tacticSeq.fn
  let context := {
    env, options := ← getOptions, currNamespace := ← getCurrNamespace, openDecls := ← getOpenDecls }
  let s := parser.run input context (Parser.getTokenTable env) (Parser.mkParserState input.inputString)
  let s := if s.hasError || input.atEnd s.pos then s else s.mkError "the end of the tactic"
  return if s.allErrors.isEmpty then .ok s.stxStack.back else .error (s.toErrorMsg input)

/-- The terms that now stand for a goal, with those that wait under a binder for an open goal. -/
partial def proofTerms (goal : MVarId) : StateRefT (Std.HashSet MVarId) MetaM (Array Expr) := do
  if (← get).contains goal then return #[]
  modify (·.insert goal)
  let term ← instantiateMVars (.mvar goal)
  (term.collectMVars {}).result.foldlM (init := #[term]) fun terms inner => do
    let some delayed ← getDelayedMVarAssignment? inner | return terms
    return terms ++ (← proofTerms delayed.mvarIdPending)

/-- What a step's proof names, looking through the helper theorems that the tactic made. -/
structure Usage where
  seen : NameSet := {}
  declared : Array String := #[]
  usesSorry : Bool := false
  unfoldsSorry : Bool := false
  addsAxiom : Bool := false

partial def Usage.visit (before now : Environment) (usage : Usage) (term : Expr) : Usage :=
  term.getUsedConstants.foldl (init := usage) fun usage name => Id.run do
    if usage.seen.contains name then return usage
    let mut usage := { usage with seen := usage.seen.insert name }
    if name == ``sorryAx then return { usage with usesSorry := true }
    if name matches .str `Lean "ofReduceBool" then return { usage with addsAxiom := true }
    let home := homeOf now name
    if home == "core" || (home == "project" && !(axiomsOf now name).contains ``sorryAx) then return usage
    if let some (.defnInfo d) := now.find? name then
      if d.value.hasSorry then usage := { usage with unfoldsSorry := true }
    if isReservedName now name then return usage
    if before.contains name (skipRealize := true) then
      return { usage with declared := usage.declared.push (toString (privateToUserName name)) }
    match now.setExporting false |>.find? name with
    | some (.axiomInfo _) => return { usage with addsAxiom := true }
    | info => return (info.bind (·.value? true)).elim usage (usage.visit before now)

def mentionsSorry (goal : MVarId) : MetaM Bool := goal.withContext do
  let has (e : Expr) : MetaM Bool := return (← instantiateMVars e).hasSorry
  has (← goal.getType) <||> (← getLCtx).anyM fun d => has d.type <||> (d.value? true).toArray.anyM has

def runTactic (states : IO.Ref States) (s : ProofState) (stx : Syntax) (typed : Bool) :
    TermElabM Outcome := do
  let some main := s.goals.head? | return failed "no goals"
  let before ← getEnv
  let goals ← Term.withoutErrToSorry <| Tactic.run main <| Tactic.withoutRecover do
    Tactic.setGoals s.goals
    Tactic.evalTactic (probeSorries ((if typed then id else keepPatterns) (trustSolvers stx)))
    Term.synthesizeSyntheticMVarsNoPostponing
  if typed then addTraceAsMessages
  let (captures, log) ← takeCaptures (← Core.getMessageLog)
  if let some error := log.find? (·.severity == .error) then
    let limit := error.data.hasTag fun tag => tag.getRoot == `runtime
    return failed (← error.data.toString) (if limit then "limit" else "error")
  let terms ← (s.goals.toArray.flatMapM proofTerms).run' {}
  let usage := terms.foldl (Usage.visit before (← getEnv)) {}
  -- Unfolding an unfinished definition also brings in a `sorry`: the final check reports that one.
  if usage.usesSorry && captures.isEmpty && !(← s.goals.anyM (mentionsSorry ·)) &&
      !usage.unfoldsSorry then
    return failed "the tactic gives up on a goal, as `sorry` does"
  let isNew (id : MVarId) := (s.metaState.mctx.findDecl? id).isNone
  -- A typed `let rec` leaves such a placeholder too, which Lean fills in later.
  if !typed && goals.isEmpty && (← terms.anyM fun t => return (← getMVars t).any isNew) then
    return failed "the tactic leaves an argument undetermined"
  let own := (← main.getDecl).lctx
  let recursive := terms.any (·.hasAnyFVar fun id => (own.find? id).any (·.isAuxDecl))
  if !typed && usage.addsAxiom then return failed "the tactic adds an axiom, so it runs only where you type it"
  if !typed && (recursive || !captures.isEmpty) then
    return failed "a suggestion may not use `sorry`, or the theorem that it is to prove"
  -- The scopes are the hole's again, whatever the tactic opened or set.
  let after := { (← ProofState.save goals) with coreCtx := s.coreCtx, termCtx := s.termCtx }
  let after := { after with metaState.cache := s.metaState.cache, prints := s.prints }
  return {
    status := "ok", messages := ← log.mapM (·.data.toString), uses := usage.declared, recursive
    groups := ← describe states after, holes := ← holesOf states captures }

/-- A list of lemmas that sends `simp` in circles is found out sooner with less room to recurse. -/
def depthFor (s : ProofState) (stx : Syntax) : MetaM Nat := do
  let has (kinds : List Name) := (stx.find? (kinds.contains ·.getKind)).isSome
  if !has [``Parser.Tactic.simpLemma] || has [``Parser.Tactic.decide] then return s.coreCtx.maxRecDepth
  let goals ← s.goals.mapM fun goal => do instantiateMVars (← goal.getType)
  return min s.coreCtx.maxRecDepth (goals.foldl (max · ·.approxDepth.toNat) 0 * 2 + 100)

/--
Equation lemmas are made on demand, and the kernel checks them each time. A state keeps those that
a failed candidate made, for the next.
-/
def keepEquations (states : IO.Ref States) (handle : Nat) (before after : Environment) : IO Unit := do
  let added := addedConstants before after
  if added.isEmpty || added.any fun c => c.isAxiom || (c.value? true).any (·.hasSorry) then return
  states.modify fun s => (s.live.find? handle).elim s fun state =>
    { s with live := s.live.insert handle { state with coreState.env := after } }

def step (states : IO.Ref States) (handle : Nat) (s : ProofState) (text : String) (typed : Bool)
    (cancel : IO.CancelToken) : IO Outcome := do
  let input := Parser.mkInputContext text "tactic"
  let attempt : TermElabM Outcome := do
    match ← parseTactic input with
    | .error message => return failed message
    | .ok stx =>
      if stx.getPos?.isNone then return failed "there is no tactic here"
      if let some reason := forbidden? stx typed then return failed reason
      let maxRecDepth ← if typed then pure s.coreCtx.maxRecDepth else depthFor s stx
      withTheReader Core.Context ({ · with fileMap := input.fileMap, ref := stx, maxRecDepth }) <|
        tryCatchRuntimeEx (runTactic states s stx typed) fun e => do
          let log := (← Core.getMessageLog).toArray
          let data ← addMessageContext (((log.find? (·.severity == .error)).map (·.data)).getD e.toMessageData)
          let message ← (if typed then s.prints.elim data (inFull · s.coreCtx.options data) else gist data).toString
          unless typed do keepEquations states handle s.coreState.env (← getEnv)
          let warnings ← log.filter (·.severity == .warning) |>.mapM fun m => return (m, ← m.data.toString)
          if let some (m, loop) := warnings.findRev? (·.2.startsWith "Possibly looping") then
            return { status := "limit", messages := #[message, loop], blamed := m.endPos.map (m.pos, ·) }
          let blamed := e.getRef.getRange?.map fun r =>
            (input.fileMap.toPosition r.start, input.fileMap.toPosition r.stop)
          return { failed message (if e.isRuntime then "limit" else "error") with blamed }
  let (printed, outcome) ← IO.FS.withIsolatedStreams (s.run attempt cancel)
  return if printed.isEmpty then outcome else { outcome with messages := outcome.messages.push printed }

end Proofwalk
