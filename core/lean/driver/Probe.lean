import Printer
/-!
Probes: tactics of our own, put into a command's syntax to catch the elaborator at chosen places.

A probe sees the environment exactly as a tactic written there would. An info tree does not: its
environment already holds the theorem being proved.
-/
open Lean Elab Meta

namespace Proofwalk

/-- The elaborator, stopped in front of some goals. Tactics can be run from it any number of times. -/
structure ProofState where
  coreCtx : Core.Context
  metaCtx : Meta.Context
  termCtx : Term.Context
  coreState : Core.State
  metaState : Meta.State
  termState : Term.State
  goals : List MVarId
  /-- None until its goals are described. -/
  prints : Option Prints := none

def ProofState.save (goals : List MVarId) : TermElabM ProofState :=
  return {
    coreCtx := ← readThe Core.Context, metaCtx := ← readThe Meta.Context
    termCtx := { (← read) with tacSnap? := none }
    coreState := { (← getThe Core.State) with messages := {}, traceState := {}, snapshotTasks := #[] }
    metaState := ← getThe Meta.State, termState := { (← get) with pendingMVars := [] }, goals }

/-- Runs `x` with a fresh heartbeat count. Nothing that it does changes `s`. -/
def ProofState.run (s : ProofState) (x : TermElabM α) (cancel : Option IO.CancelToken := none) :
    IO α := do
  let ctx := { s.coreCtx with
    cancelTk? := cancel, currRecDepth := 0, suppressElabErrors := false
    initHeartbeats := ← IO.getNumHeartbeats }
  match ← (x.run' s.termCtx s.termState |>.run' s.metaCtx s.metaState |>.run' ctx s.coreState).toBaseIO with
  | .ok a => return a
  | .error e => throw <| .userError (← e.toMessageData.toString)

/-- What a probe saw. -/
structure Capture where
  /-- `tactic` or `term` for a `sorry`; `value` for a proof by equations; `tail` for the end of a
  block that leaves goals; `step` for a place where the author ran a tactic. -/
  kind : String
  start : Position
  stop : Position
  /-- Goals that are not this hole's stand behind its own. -/
  crowded : Bool
  /-- For a `tail`: the column of the block's tactics, if it has any. -/
  block : Option Nat
  state : ProofState
  deriving TypeName

def probeKind := `Proofwalk.probe

/-- A probe that stands for the source range of `at_`. -/
def probe (kind : String) (at_ : Syntax) (block : Syntax := mkNullNode) : Syntax :=
  let info := SourceInfo.synthetic (at_.getPos?.getD 0) (at_.getTailPos?.getD 0) true
  .node info probeKind #[.atom .none kind, block]

/--
A capture travels in the message log, because backtracking rolls the log back: what `first`,
`try` or an overloaded notation abandons is never reported.
-/
def evalProbe : Tactic.Tactic := fun stx => do
  let kind := stx[0].getAtomVal
  let all ← Tactic.getUnsolvedGoals
  if all.isEmpty then
    if kind == "tail" || kind == "step" then return else Tactic.throwNoGoalsToBeSolved
  let goals := if kind == "tail" || kind == "step" then all else all.take 1
  let map ← getFileMap
  let capture : Capture := {
    kind, crowded := goals.length < all.length, state := ← ProofState.save goals
    start := map.toPosition (stx.getPos?.getD 0), stop := map.toPosition (stx.getTailPos?.getD 0)
    block := stx[1].getPos?.map (map.toPosition · |>.column) }
  let data := .tagged probeKind (.ofLazy (fun _ => pure (.mk capture)) fun _ => false)
  let message : Message := { fileName := "", pos := capture.start, severity := .information, data }
  modifyThe Core.State fun s => { s with messages := s.messages.add message }
  unless kind == "step" do
    for goal in goals do
      goal.withContext do goal.assign (← mkLabeledSorry (← goal.getType) false true)

/-- Must run before the imports, which copy the table of built-in tactics. -/
def registerProbe : IO Unit :=
  Tactic.tacticElabAttribute.addBuiltin probeKind ``evalProbe evalProbe

/-- Parts a log into the probes' captures and everything else. -/
def takeCaptures (log : MessageLog) : IO (Array Capture × Array Message) := do
  let mut (captures, rest) := (#[], #[])
  for message in log.toArray do
    match message.data with
    | .tagged ``Proofwalk.probe (.ofLazy f _) =>
      if let some capture := (← f none).get? Capture then captures := captures.push capture
    | _ => rest := rest.push message
  return (captures, rest)

end Proofwalk
