import Probe
/-! Goals and holes as the other side sees them: text, a hash, and a handle to run tactics from. -/
open Lean Elab Meta

namespace Proofwalk

/-- The live proof states, by handle. -/
structure States where
  next : Nat := 0
  live : PersistentHashMap Nat ProofState := {}

/-- Goals that have to be proved together, since they share a metavariable. Most often just one. -/
structure Group where
  state : Nat
  goals : Array String
  /-- Equal for goals that differ only in their names. -/
  shape : Nat
  deriving ToJson

structure Hole where
  kind : String
  start : Position
  stop : Position
  crowded : Bool
  block : Option Nat
  decl : String
  /-- One entry for each time that Lean passed the hole: `cases b <;> sorry` has two. -/
  visits : Array (Array Group)
  deriving ToJson

def visibleDecls : MetaM (Array LocalDecl) :=
  return (← getLCtx).foldl (init := #[]) fun ds d => if d.isImplementationDetail then ds else ds.push d

def shapeOf (goal : MVarId) : MetaM UInt64 := goal.withContext do
  let decls ← visibleDecls
  let fvars := decls.map (·.toExpr)
  let shape (e : Expr) : MetaM UInt64 := do
    let e := (← instantiateMVars e).consumeMData.abstract fvars
    return hash <| if e.hasExprMVar then e.replace fun e => guard e.isMVar *> mkConst `_ else e
  decls.foldlM (init := ← shape (← goal.getType)) fun h d =>
    return mixHash (mixHash h (← shape d.type)) ((← d.value?.mapM shape).getD 0)

/-- One line a hypothesis: the screen wraps them to its own width. -/
def goalText (goal : MVarId) : MetaM String :=
  return (← Meta.ppGoal goal).pretty (width := 1000000)

/-- Cuts the goals into runs that share no metavariable. A script meets them in this order. -/
def independentRuns (goals : List MVarId) : MetaM (Array (List MVarId)) := do
  if goals.length ≤ 1 then return goals.toArray.map ([·])
  let needs ← goals.toArray.mapM fun goal => return (← goal.getMVarDependencies).insert goal
  let mut (runs, run, reach) := (#[], #[], 0)
  for goal in goals, mine in needs, i in [0:needs.size] do
    run := run.push goal
    for theirs in needs, j in [0:needs.size] do
      if reach < j && mine.any theirs.contains then reach := j
    if reach ≤ i then (runs, run) := (runs.push run.toList, #[])
  return runs

def describe (states : IO.Ref States) (s : ProofState) : IO (Array Group) := s.run do
  let prints ← s.prints.getDM (IO.mkRef (0, {}))
  let printing := remembering (← getEnv) prints
  (← independentRuns s.goals).mapM fun goals => do
    let texts ← withEnv printing (goals.toArray.mapM (goalText ·))
    let shape ← goals.foldlM (init := 7) fun h goal => return mixHash h (← shapeOf goal)
    let state ← states.modifyGet fun { next, live } =>
      (next, { next := next + 1, live := live.insert next { s with goals, prints } })
    return { state, goals := texts, shape := shape.toNat }

/-- The holes that the probes found, in source order. -/
def holesOf (states : IO.Ref States) (captures : Array Capture) : IO (Array Hole) := do
  let mut holes : Array Hole := #[]
  for { kind, start, stop, crowded, block, state } in captures do
    let groups ← describe states state
    if let some i := holes.findIdx? fun h => h.start == start && h.kind == kind && h.block == block then
      holes := holes.modify i fun h => { h with visits := h.visits.push groups }
    else
      let name := privateToUserName (state.termCtx.declName?.getD `_example).eraseMacroScopes
      let decl := if name matches .str _ "_example" then "example" else toString name
      holes := holes.push { kind, start, stop, crowded, block, decl, visits := #[groups] }
  return holes.insertionSort fun a b => a.start.lt b.start

end Proofwalk
