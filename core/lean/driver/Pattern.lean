import Lean
/-! Patterns that take a hypothesis apart in one step. `$x` stands for a new name like `x`. -/
open Lean Meta

namespace Proofwalk

def tuple (parts : Array String) : String := s!"⟨{", ".intercalate parts.toList}⟩"

/-- `inner` is the last part of a tuple, where `rcases` needs no brackets of its own. -/
def pair (first inner : String) (flat : Bool) : String :=
  if flat && inner.startsWith "⟨" then s!"⟨{first}, {inner.drop 1}" else tuple #[first, inner]

/-- A variable can be replaced only once, so the state holds those that have been. -/
partial def patternOf (type : Expr) (name := `h) (depth := 0) : StateRefT (Array Expr) MetaM String := do
  let plain := s!"${name.eraseMacroScopes}"
  let type := type.cleanupAnnotations
  if depth > 6 then return plain
  if let some (_, left, right) := type.eq? then
    for (side, other) in [(right, left), (left, right)] do
      if side.isFVar && !other.containsFVar side.fvarId! && !(← get).contains side then
        modify (·.push side)
        return "rfl"
    return plain
  let isNested (e : Expr) := e.isAppOf ``And || e.isAppOf ``Exists
  -- Only the outermost definition is unfolded: the lemmas of the file speak of the inner ones.
  let type ← if depth == 0 then whnfD type else pure type
  match_expr type with
  | And a b => return pair (← patternOf a `h (depth + 1)) (← patternOf b `h (depth + 1)) (isNested b)
  | Or a b =>
    let used ← get
    let left ← patternOf a `h (depth + 1)
    set used
    return s!"({left} | {← patternOf b `h (depth + 1)})"
  | Exists domain body =>
    let name := if body.isLambda && !(← isProp domain) then body.bindingName! else `h
    withLocalDeclD name domain fun x => do
      let rest := body.beta #[x]
      return pair s!"${name.eraseMacroScopes}" (← patternOf rest `h (depth + 1)) (isNested rest)
  | _ =>
    let .const structName levels := type.getAppFn | return plain
    let env ← getEnv
    unless depth == 0 && isStructure env structName && !isClass env structName do return plain
    let ctor ← inferType (mkAppN (mkConst (getStructureCtor env structName).name levels) type.getAppArgs)
    forallTelescope ctor fun fields _ => tuple <$> fields.mapM fun field => do
      let d ← field.fvarId!.getDecl
      if ← isProp d.type then patternOf d.type `h 1 else pure s!"${name.eraseMacroScopes}"

/-- Empty where there is nothing to take apart. -/
def destructuring (type : Expr) (name := `h) : MetaM String := do
  let pattern ← (patternOf type name).run' #[]
  return if pattern.startsWith "$" || pattern == "⟨⟩" then "" else pattern

/-- For `rintro`: a pattern for each leading binder. Empty where plain names would do. -/
def introduction (target : Expr) : MetaM String := forallTelescope target fun binders _ => do
  let patterns ← StateRefT'.run' (s := #[]) <| binders.mapM fun x => do
    let d ← x.fvarId!.getDecl
    if ← isProp d.type then patternOf d.type `h 1 else pure s!"${d.userName.eraseMacroScopes}"
  return if patterns.all (·.startsWith "$") then "" else " ".intercalate patterns.toList

end Proofwalk
