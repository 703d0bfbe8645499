import Instrument
import Std.Sync.Mutex
/-!
A source file as a list of commands, each with the state in front of it.

The list is a skeleton: tactic proofs are skipped, and it grows only as far as someone asks. A
command is elaborated in full when its holes are wanted, or when a new proof rests on it.
-/
open Lean Elab

namespace Proofwalk

structure Problem where
  position : Position
  text : String
  deriving ToJson

/-- What elaborating one command gave. -/
structure Elaborated where
  after : Command.State
  captures : Array Capture
  errors : Array Problem

/-- Where parsing and elaborating go on from. -/
structure Cursor where
  parser : Parser.ModuleParserState
  state : Command.State

structure Command where
  before : Cursor
  stx : Syntax
  /-- Where the parser stopped. -/
  next : Parser.ModuleParserState
  parseErrors : MessageLog
  /-- Full elaborations, by the position of the proof that each hides. -/
  full : IO.Ref (List (Option Nat × Elaborated))

structure Document where
  input : Parser.InputContext
  start : Cursor
  /-- Never empty. Only the last one has not been elaborated. -/
  commands : Array Command

def Command.parse (input : Parser.InputContext) (before : Cursor) : IO Command := do
  let scope := before.state.scopes.head!
  let (stx, next, parseErrors) := Parser.parseCommand input
    { env := before.state.env, options := scope.opts, currNamespace := scope.currNamespace
      openDecls := scope.openDecls } before.parser {}
  return { before, stx, next, parseErrors, full := ← IO.mkRef [] }

def Command.env (c : Command) : Environment := c.before.state.env

def problems (messages : Array Message) : IO (Array Problem) :=
  messages.filter (·.severity == .error) |>.mapM fun m =>
    return { position := m.pos, text := ← m.data.toString }

/-- Elaborates `stx` in the place of the command. -/
def Command.elab (c : Command) (input : Parser.InputContext) (stx : Syntax)
    (cancel : Option IO.CancelToken := none) (infoTrees := false) : IO Elaborated := do
  let state ← IO.mkRef { c.before.state with infoState := { enabled := infoTrees } }
  let context : Command.Context := {
    fileName := input.fileName, fileMap := input.fileMap, cmdPos := c.before.parser.pos
    snap? := none, cancelTk? := cancel }
  discard <| IO.FS.withIsolatedStreams <| EIO.toBaseIO <|
    (withLogging (Command.elabCommandTopLevel stx)) context state
  if ← cancel.mapM (·.isSet) <&> (·.getD false) then throw (.userError "cancelled")
  let after ← state.get
  -- A file may turn `Elab.async` back on, and then the messages arrive in snapshots.
  let log := after.snapshotTasks.foldl (init := c.parseErrors ++ after.messages) fun log task =>
    task.get.getAll.foldl (· ++ ·.diagnostics.msgLog) log
  let (captures, messages) ← takeCaptures log
  return {
    after := { after with messages := {}, snapshotTasks := #[], traceState := {} }
    captures, errors := ← problems messages }

/-- Elaborates with a probe at each hole. Only a command with errors can have unclosed blocks. -/
def Command.elabHoles (c : Command) (input : Parser.InputContext) (stx : Syntax)
    (cancel : Option IO.CancelToken) (infoTrees := false) : IO Elaborated := do
  let first ← c.elab input (probeSorries stx) cancel infoTrees
  if first.errors.any (·.text.startsWith "unsolved goals") then
    c.elab input (probeSorries (probeTails stx)) cancel infoTrees
  else return first

def Command.elabFull (c : Command) (input : Parser.InputContext) (hide : Option Nat)
    (cancel : Option IO.CancelToken) : IO Elaborated := do
  if let some done := (← c.full.get).lookup hide then return done
  let done ← c.elabHoles input (hide.elim c.stx (hideProof ⟨·⟩ c.stx)) cancel
  c.full.modify ((hide, done) :: ·)
  return done

def Command.isExample (c : Command) : Bool :=
  (c.stx.find? (·.isOfKind ``Parser.Command.example)).isSome

/-- Elaborates the last command for the skeleton, and parses the next. -/
def Document.advance (d : Document) (last : Command) : IO Document := do
  let stx := skipProofs last.stx
  let state ←
    if last.stx.isOfKind ``Parser.Command.declaration && last.isExample then pure last.before.state
    else if stx.structEq last.stx then (·.after) <$> last.elabFull d.input none none
    else (·.after) <$> last.elab d.input stx
  return { d with commands := d.commands.push (← Command.parse d.input { parser := last.next, state }) }

/-- Keeps the commands that the new text leaves as they were. `none` if the imports changed. -/
def Document.edit (d : Document) (text : String) : IO (Option Document) := do
  let input := Parser.mkInputContext text d.input.fileName
  let (header, parser, _) ← Parser.parseHeader input
  unless header.raw.structEq (← Parser.parseHeader d.input).1 do return none
  let d := { d with start.parser := parser }
  let changed := d.input.inputString.firstDiffPos text
  -- Where a command ends depends on the first token of the next, so two must end before the change.
  let same := (d.commands.takeWhile (·.next.pos < changed)).size - 1
  let before := (d.commands[same]?.filter (fun _ => same > 0) |>.map (·.before)).getD d.start
  return some { d with input, commands := d.commands.take same |>.push (← Command.parse input before) }

/-- Imports what the header names. `setup?` is Lake's account of the file. -/
def Document.open (path text : String) (setup? : Option ModuleSetup) : IO Document := do
  let input := Parser.mkInputContext text path
  let (header, parser, log) ← Parser.parseHeader input
  let setup := setup?.getD { name := `_stdin }
  setup.dynlibs.forM loadDynlib
  let options := Elab.async.set setup.options.toOptions false
  let (env, log) ← processHeaderCore (HeaderSyntax.startPos header)
    (setup.imports?.getD (HeaderSyntax.imports header)) (setup.isModule || HeaderSyntax.isModule header)
    options log input (trustLevel := 1024) (plugins := setup.plugins) (leakEnv := true)
    (mainModule := setup.name) (package? := setup.package?) (arts := setup.importArts)
  if let some problem := (← problems log.toArray)[0]? then throw (.userError problem.text)
  -- Linters cost time, and say nothing about whether a proof holds.
  Command.lintersRef.set #[]
  let start := { parser, state := Command.mkState env {} (← Language.Lean.reparseOptions options) }
  return { input, start, commands := #[← Command.parse input start] }

/-- The document, grown to hold command `index` if the file has that many. -/
partial def reach (document : Std.Mutex (Option Document)) (index : Nat) : IO Document := do
  let (d, done) ← document.atomically do
    let some d ← get | throw (IO.userError "no file is open")
    let some last := d.commands.back? | return (d, true)
    if index < d.commands.size || Parser.isTerminalCommand last.stx then return (d, true)
    set (some (← d.advance last))
    return (d, false)
  if done then return d else reach document index

/-- The index of the command that declared `name`, among those before `limit`. -/
def Document.origin? (d : Document) (limit : Nat) (name : Name) : Option Nat := Id.run do
  let has (i : Nat) := d.commands[i]?.any (·.env.constants.map₂.contains name)
  unless has limit do return none
  let mut (low, high) := (0, limit)
  while low + 1 < high do
    let middle := (low + high) / 2
    if has middle then high := middle else low := middle
  return some low

/-- The constants of this file that `after` has and `before` has not. -/
def addedConstants (before after : Environment) : Array ConstantInfo :=
  let old := before.constants.map₂
  after.constants.map₂.foldl (init := #[]) fun added name info =>
    if old.contains name then added else added.push info

end Proofwalk
