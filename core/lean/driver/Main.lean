import Check
import Fit
import Inspect
import Outline
import Refute
import Special
/-! The request loop. `core/child.py` states the protocol, and `core/lean/wire.py` the replies. -/
open Lean Proofwalk

structure Driver where
  document : Std.Mutex (Option Document)
  states : IO.Ref States
  paths : KnownPaths
  running : IO.Ref (Std.HashMap Nat IO.CancelToken)

def field (request : Json) (name : String) [FromJson α] : IO α :=
  IO.ofExcept (request.getObjValAs? α name)

def Driver.answer (driver : Driver) (op : String) (request : Json) (cancel : IO.CancelToken) :
    IO Json := do
  let state : IO ProofState := do
    let some s := (← driver.states.get).live.find? (← field request "state")
      | throw (.userError "no such state")
    return s
  let withCommand (k : Document → Nat → Proofwalk.Command → IO Json) : IO Json := do
    let index ← field request "command"
    let d ← reach driver.document index
    match d.commands[index]? with
    | some c => if Parser.isTerminalCommand c.stx && op == "outline" then pure .null else k d index c
    | none => pure .null
  match op with
  | "run" =>
    let s ← state
    let limit := (← field request "heartbeats" : Option Nat).elim s.coreCtx.maxHeartbeats (· * 1000)
    toJson <$> step driver.states (← field request "state") { s with coreCtx.maxHeartbeats := limit }
      (← field request "tactic") (← field request "typed") cancel
  | "facts" => do let s ← state; toJson <$> s.run (factsOf s.goals.head!) cancel
  | "refute" => do let s ← state; (toJson ·.toArray) <$> s.run (refute s.goals.head!) cancel
  | "forward" => do let s ← state; toJson <$> s.run (consequences s.goals.head! (← field request "lemmas")) cancel
  | "special" => do let s ← state; toJson <$> s.run (specialCases s.goals.head! (← field request "lemmas")) cancel
  | "fits" => do let s ← state; toJson <$> s.run (fits driver.paths s.goals.head! (← field request "lemmas")) cancel
  | "show" => do let s ← state; toJson <$> s.run (goalsWith s.goals (← field request "options")) cancel
  | "lift" => do let s ← state; toJson <$> s.run (lifted s.goals.head!) cancel
  | "statement" => toJson <$> (← state).run (statementOf (← field request "name")) cancel
  | "pieces" => toJson <$> (← state).run (pieces (← field request "script")) cancel
  | "parses" =>
    let tactics : Array String ← field request "tactics"
    toJson <$> (← state).run (tactics.filterM fun t => return (← parseTactic (Parser.mkInputContext t "")).toBool)
  | "drop" =>
    let handles : Array Nat ← field request "states"
    driver.states.modify fun s => { s with live := handles.foldl (·.erase ·) s.live }
    return .null
  | "open" =>
    let setup : Option ModuleSetup ← field request "setup"
    let d ← Document.open (← field request "path") (← field request "text") setup
    driver.document.atomically (set (some d))
    return .null
  | "edit" =>
    let text ← field request "text"
    driver.document.atomically do
      let some d ← (← get).bindM (·.edit text) | return .null
      set (some d)
      return toJson (d.commands.size - 1)
  | "outline" => withCommand fun d _ c => return toJson (c.outline d.input)
  | "scan" => withCommand fun d _ c => do
    let full ← c.elabFull d.input (← field request "hide") cancel
    return json% { holes : $(← holesOf driver.states full.captures), errors : $(full.errors) }
  | "check" => withCommand fun d index c => do
    toJson <$> check d index c (← field request "hide") (← field request "start")
      (← field request "stop") (← field request "script") cancel
  | "steps" => withCommand fun d _ c => do
    toJson <$> c.steps d.input (guard (← field request "states" : Bool) *> driver.states) cancel
  | "lemmas" => withCommand fun d index _ => return toJson (d.lemmas (← field request "first") index)
  | "modules" =>
    let header := (← reach driver.document 0).start.state.env.header
    toJson <$> (header.moduleNames.zip header.moduleData).mapM fun (name, data) => do
      let path := (← (findOLean name).toBaseIO).toOption.elim "" toString
      return json% { name : $(toString name), path : $path, constants : $(data.constNames.size) }
  | "module" =>
    return toJson (moduleLemmas (← reach driver.document 0).start.state.env (← field request "index"))
  | _ => throw (.userError s!"unknown request `{op}`")

unsafe def main (arguments : List String) : IO Unit := do
  let [sysroot, mark] := arguments | throw (.userError "usage: driver SYSROOT MARK")
  initSearchPath sysroot
  enableInitializersExecution
  registerProbe
  registerGrind
  registerSolvers
  let driver : Driver :=
    { document := ← Std.Mutex.new none, states := ← IO.mkRef {}, paths := ← IO.mkRef {}
      running := ← IO.mkRef {} }
  let (stdin, stdout) := (← IO.getStdin, ← IO.getStdout)
  repeat
    let line ← stdin.getLine
    -- Without waiting for the tasks: one of them may be a tactic that never ends.
    if line.isEmpty then IO.Process.forceExit 0
    let request ← IO.ofExcept (Json.parse line)
    let (id, op) : Nat × String := (← field request "id", ← field request "op")
    if op == "cancel" then
      (← driver.running.get)[id]?.forM (·.set)
      continue
    let cancel ← IO.CancelToken.new
    driver.running.modify (·.insert id cancel)
    discard <| IO.asTask do
      let reply := match ← (driver.answer op request cancel).toBaseIO with
        | .ok json => s!"ok {json.compress}"
        | .error e => s!"error {(toJson (toString e)).compress}"
      driver.running.modify (·.erase id)
      stdout.putStr s!"{mark} {id} {reply}\n"
      stdout.flush
