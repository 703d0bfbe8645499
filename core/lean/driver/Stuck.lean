import Goals
/-! The terms that keep a goal's functions from computing, and so are worth taking apart. -/
open Lean Meta

namespace Proofwalk

/-- The arguments that a function matches on, and the one that it recurses on. -/
def inspectedBy (name : Name) : MetaM (Array Nat × Option Nat) := do
  let env ← getEnv
  if let some matcher ← getMatcherInfo? name then
    return (Array.range' matcher.getFirstDiscrPos matcher.numDiscrs, none)
  let some (.defnInfo info) := env.find? name | return (#[], none)
  let structural? := Elab.Structural.eqnInfoExt.find? env name
  let written := structural?.map (·.value) <|> (Elab.WF.eqnInfoExt.find? env name).map (·.value)
  lambdaTelescope (written.getD info.value) fun parameters body => do
    let found ← IO.mkRef #[]
    body.forEachWhere (isMatcherAppCore env) fun e => do
      let some matcher := isMatcherAppCore? env e | return
      let discriminants := (e.getAppArgs.drop matcher.getFirstDiscrPos).take matcher.numDiscrs
      found.modify (· ++ discriminants.filterMap parameters.idxOf?)
    return ((← found.get).toList.eraseDups.toArray, structural?.map (·.recArgPos))

structure Obstacle where
  term : Expr
  function : Name
  /-- The function recurses on it. -/
  recursion : Bool
  /-- The function matches on another argument too, which is a constructor already. -/
  nearly : Bool

def obstaclesOf (call : Expr) : MetaM (Array Obstacle) := do
  let .const function _ := call.getAppFn | return #[]
  let (positions, recursion?) ← inspectedBy function
  let arguments := positions.filterMap fun i => call.getAppArgs[i]?.map (i, ·.consumeMData)
  let unknown ← arguments.filterM fun (_, a) => return !(← isConstructorApp' a) && (← isLitValue a) == false
  return unknown.filter (!·.2.hasLooseBVars) |>.map fun (i, term) =>
    { term, function, recursion := recursion? == some i, nearly := unknown.size < arguments.size }

end Proofwalk
