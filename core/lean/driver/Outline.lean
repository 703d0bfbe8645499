import Facts
/-! What a command is, read from its syntax; and its author's steps, for training. -/
open Lean Elab

namespace Proofwalk

structure Declared where
  name : String
  /-- For a theorem: what to pass as `hide` to make its proof a hole. -/
  hide : Option Nat
  /-- The proof is `:= by ...`. -/
  byTactics : Bool
  /-- Where the tactics or the term after `:=` start and stop. -/
  proof : Option (Position × Position)
  deriving ToJson

structure Outline where
  start : Position
  stop : Position
  hasSorry : Bool
  declares : Array Declared
  deriving ToJson

partial def declaredIn (map : FileMap) (space : Name) (stx : Syntax) : Array Declared :=
  if stx.isQuot then #[] else
  let id := if stx.isOfKind ``Parser.Command.instance then stx[3][0] else stx[1]
  if id.isOfKind ``Parser.Command.declId then
    let name := id[0].getId
    let full := if name.getRoot == `_root_ then name.replacePrefix `_root_ .anonymous else space ++ name
    let body := ((proofIndex? stx).map (stx[·]) |>.filter (·.isOfKind ``Parser.Command.declValSimple)).map (·[1])
    let byTactics := body.any (·.isOfKind ``Parser.Term.byTactic)
    let range := body.bind fun b => (if byTactics then b[1] else b).getRange?
    #[{ name := toString full, hide := proofIndex? stx *> id.getPos?.map (·.byteIdx), byTactics
        proof := range.map fun r => (map.toPosition r.start, map.toPosition r.stop) }]
  else stx.getArgs.flatMap (declaredIn map space)

def Command.outline (c : Command) (input : Parser.InputContext) : Outline where
  start := input.fileMap.toPosition (c.stx.getPos?.getD c.before.parser.pos)
  stop := input.fileMap.toPosition (c.stx.getTailPos?.getD c.next.pos)
  hasSorry := Proofwalk.hasSorry c.stx
  declares := declaredIn input.fileMap c.before.state.scopes.head!.currNamespace c.stx

structure AuthorStep where
  start : Position
  stop : Position
  /-- Live only if the request asked for states. -/
  groups : Array Group
  goal : String
  facts : Facts
  deriving ToJson

/-- Each place where the author ran a tactic, with the first goal there. A loop counts three times at most. -/
def Command.steps (c : Command) (input : Parser.InputContext) (states? : Option (IO.Ref States))
    (cancel : IO.CancelToken) : IO (Array AuthorStep) := do
  let mut steps : Array AuthorStep := #[]
  for { start, stop, state, .. } in (← c.elab input (probeSteps c.stx) cancel).captures do
    let some goal := state.goals.head? | continue
    if steps.countP (·.start == start) ≥ 3 then continue
    let .ok (goal, facts) ← (state.run (return (← goalText goal, ← factsOf goal)) cancel).toBaseIO | continue
    let groups := (← states?.mapM (describe · state)).getD #[]
    steps := steps.push { start, stop, goal, facts, groups }
  return steps

end Proofwalk
