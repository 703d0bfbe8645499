import Constants
import Document
import Lean.Replay
/-!
The final check: the script goes into the source text, and its command is parsed and elaborated
afresh. The kernel then checks what that declared once more, whatever options were in force.
-/
open Lean Elab Meta

namespace Proofwalk

structure Verdict where
  /-- Errors that the script brought in. -/
  errors : Array String := #[]
  /-- Errors that the declaration had already, outside the hole. -/
  oldErrors : Array String := #[]
  /-- The script leaves goals, or a `sorry`. -/
  isOpen : Bool := false
  /-- The declaration has other holes, and one of them is about termination. -/
  terminationOpen : Bool := false
  /-- Declarations that the result rests on, and that are not finished. -/
  unfinished : Array String := #[]
  /-- The theorems through which it does so. -/
  tainted : Array String := #[]
  axioms : Array String := #[]
  deriving ToJson

structure Reliance where
  seen : NameSet := {}
  unfinished : NameSet := {}
  tainted : NameSet := {}
  axioms : NameSet := {}

def termsOf (info : ConstantInfo) : Array Expr := #[info.type] ++ (info.value? true).toArray

def partsOf (info : ConstantInfo) : Array Name :=
  (termsOf info).flatMap (·.getUsedConstants) ++
    if let .inductInfo i := info then i.ctors.toArray else #[]

/-- The name that a person knows a helper constant by. -/
def ownerOf : Name → Name
  | name@(.str parent _) =>
    if name.isInternalDetail && !parent.isAnonymous then ownerOf parent else name
  | name => name

/--
Follows `name` down to its axioms, and says whether it rests on a `sorry`. A proof that the
skeleton skipped is elaborated here.
-/
partial def rely (d : Document) (index : Nat) (cancel : IO.CancelToken) (env : Environment)
    (name : Name) : StateRefT Reliance IO Bool := do
  if name == ``sorryAx then return false
  if (← get).seen.contains name then return (← get).tainted.contains name
  modify fun r => { r with seen := r.seen.insert name }
  let tainted ← visit
  if tainted then modify fun r => { r with tainted := r.tainted.insert name }
  return tainted
where
  unfinished : StateRefT Reliance IO Bool := do
    modify fun r => { r with unfinished := r.unfinished.insert (ownerOf (privateToUserName name)) }
    return true
  visit := do
    if env.isImportedConst name then
      let found := axiomsOf env name
      modify fun r => { r with axioms := (found.erase ``sorryAx).foldl (·.insert ·) r.axioms }
      return ← pure (found.contains ``sorryAx) <&&> unfinished
    let some info := env.constants.find? name | unfinished
    let mut (env, info) := (env, info)
    if let some origin := d.origin? index name |>.bind (d.commands[·]?) then
      if info.isAxiom || (termsOf info).any (·.hasSorry) then
        let full ← origin.elabFull d.input none cancel
        let some real := full.after.env.constants.find? name | return ← unfinished
        -- Lean keeps a declaration that the kernel refused, as an axiom.
        if real.isAxiom && !full.errors.isEmpty then return ← unfinished
        (env, info) := (full.after.env, real)
    if info.isAxiom then modify fun r => { r with axioms := r.axioms.insert name }
    let below ← (partsOf info).mapM (rely d index cancel env)
    return (← pure ((termsOf info).any (·.hasSorry)) <&&> unfinished) || below.contains true

/-- Where each `sorry` of a term was written. -/
def sorriesOf (term : Expr) : IO (Array (Option DeclarationLocation)) := do
  unless term.hasSorry do return #[]
  let found ← IO.mkRef #[]
  term.forEach' fun e => do
    if e.isAppOf ``sorryAx then found.modify (·.push ((isLabeledSorry? e).bind (·.module?)))
    return !e.isAppOf ``sorryAx
  found.get

/-- An `example` takes its constant back when it ends, so only its info tree still holds it. -/
partial def widestEnv (best : Environment) : InfoTree → Environment
  | .context (.commandCtx c) tree =>
    widestEnv (if (addedConstants best c.env).isEmpty then best else c.env) tree
  | .context _ tree => widestEnv best tree
  | .node (.ofTacticInfo _) _ | .node (.ofTermInfo _) _ | .hole _ => best
  | .node _ children => children.foldl widestEnv best

def check (d : Document) (index : Nat) (c : Command) (hide : Option Nat) (start stop : Position)
    (script : String) (cancel : IO.CancelToken) : IO Verdict := do
  let source := d.input.inputString
  let (low, high) := (d.input.fileMap.ofPosition start, d.input.fileMap.ofPosition stop)
  let head := String.Pos.Raw.extract source 0 low ++ script
  let input := Parser.mkInputContext (head ++ String.Pos.Raw.extract source high source.rawEndPos)
    d.input.fileName
  let inside (p : Position) := !p.lt start && !(input.fileMap.toPosition head.rawEndPos).lt p
  let old ← c.elabFull d.input hide cancel
  let edited ← Command.parse input c.before
  let new ← edited.elabHoles input edited.stx cancel (infoTrees := c.isExample)
  let (oldErrors, errors) := new.errors.partition fun e =>
    !inside e.position && old.errors.any (·.text == e.text)
  let reject (why : String) : Verdict := { errors := #[why] }
  unless errors.isEmpty do return { errors := errors.map (·.text) }
  if edited.next.pos.byteIdx + high.byteIdx != c.next.pos.byteIdx + head.rawEndPos.byteIdx then
    return reject "the script changes where the declaration ends"
  let env := new.after.infoState.trees.foldl widestEnv new.after.env |>.setExporting false
  let added := addedConstants c.env env
  let own := added.filter (!isReservedName env ·.name)
  if own.isEmpty then
    return reject <| (oldErrors[0]?.map (·.text)).getD "the command declares nothing for the kernel to check"
  for was in addedConstants c.env old.after.env do
    unless (privateToUserName was.name).isInternalDetail || isReservedName env was.name || was.type.hasSorry do
      unless (env.find? was.name).any (·.type == was.type) do
        return reject s!"the script changes the statement of `{privateToUserName was.name}`"
  try discard <| Environment.replay (.ofList (added.toList.map fun i => (i.name, i))) c.env
  catch e => return reject s!"the kernel refused the proof: {e}"
  let mut reliance : Reliance := { seen := own.foldl (·.insert ·.name) {} }
  -- Declarations with a `sorry` that is no hole: one from `stop`, or from unfolding a definition.
  let mut stray : NameSet := {}
  let mut isOpen := new.captures.any (inside ·.start)
  for info in own do
    if info.isAxiom then reliance := { reliance with axioms := reliance.axioms.insert info.name }
    for origin in ← (termsOf info).flatMapM sorriesOf do
      let here := origin.filter (·.module == env.mainModule) |>.map (·.range.pos)
      if here.any inside || (origin.isNone && oldErrors.isEmpty) then isOpen := true
      else unless here.any fun p => new.captures.any (·.start == p) do
        stray := stray.insert (ownerOf (privateToUserName info.name))
    reliance := (← ((partsOf info).mapM (rely d index cancel env)).run reliance).2
  let names (set : NameSet) := set.toArray.map (toString <| privateToUserName ·) |>.qsort
  return {
    oldErrors := oldErrors.map (·.text), isOpen
    unfinished := names (if reliance.unfinished.isEmpty then stray else reliance.unfinished)
    axioms := names reliance.axioms, tainted := names (reliance.tainted.filter (wasOriginallyTheorem env))
    terminationOpen := (edited.stx.find? (·.isOfKind ``Parser.Termination.decreasingBy)).any fun by_ =>
      new.captures.any fun hole => by_.getRange?.any (·.contains (input.fileMap.ofPosition hole.start) true) }

end Proofwalk
