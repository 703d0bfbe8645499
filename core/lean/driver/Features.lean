import Document
/-!
Statements as sets of hashes, for ranking lemmas against a goal: each constant, and each pair of a
constant and the head of one of its arguments. Instances and proofs are left out.
-/
open Lean Meta

namespace Proofwalk

structure Collected where
  seen : Std.HashSet Expr := {}
  features : Std.HashSet Nat := {}

def isNoise (env : Environment) (name : Name) : Bool :=
  isInstanceCore env name || wasOriginallyTheorem env name

/-- The hash that a term's head stands for, if it has one. -/
def headHash? (env : Environment) (e : Expr) : Option UInt64 :=
  if let some n := e.nat? then some (hash (min n 3))
  else match e.getAppFn with
    | .const name _ => if isNoise env name then none else some (privateToUserName name).hash
    | .lam .. => some (hash "fun")
    | _ => none

/-- The lowest bit tells a pair from a single constant. -/
partial def collect (env : Environment) (e : Expr) : StateM Collected Unit := do
  if (← get).seen.contains e then return
  modify fun c => { c with seen := c.seen.insert e }
  let add (h : UInt64) (bit : Nat) : StateM Collected Unit :=
    modify fun c => { c with features := c.features.insert ((h >>> 33).toNat * 2 + bit) }
  match e with
  | .forallE _ domain body info => (unless info.isInstImplicit do collect env domain) *> collect env body
  | .lam _ _ body _ | .mdata _ body | .proj _ _ body => collect env body
  | .letE _ _ value body _ => collect env value *> collect env body
  | _ =>
    let head? := headHash? env e
    if e.getAppFn.isConst && head?.isNone then return
    if let some head := head? then add (mixHash head 0) 0
    if e.nat?.isSome then return
    for argument in e.getAppArgs do
      if let (some head, some inner) := (head?, headHash? env argument.consumeMData) then
        unless e.isEq || e.isAppOfArity ``Iff 2 do add (mixHash head inner) 1
      collect env argument

def featuresOf (env : Environment) (terms : Array Expr) : Array Nat :=
  (terms.forM (collect env)).run {} |>.2.features.toArray

structure Lemma where
  name : String
  /-- Bits: 1 protected, 2 an equation or iff, 4 a simp lemma, 8 a constructor, 16 has a `sorry`,
  32 its right side holds its left side again, so that `simp` would not end, 64 a principle of
  induction or of cases. -/
  flags : Nat
  /-- The left side of an equation, or else the conclusion. -/
  left : Array Nat
  right : Array Nat
  /-- The hypotheses that are not also variables of the conclusion. -/
  given : Array Nat
  /-- The command that declared it, for a lemma of the open file. -/
  command : Nat
  deriving ToJson

/-- The pattern's bound variables stand for anything. -/
partial def hasShape : (pattern term : Expr) → Bool
  | .app f a, .app g b => f.getAppFn.isBVar || (hasShape f g && hasShape a b)
  | .const a _, .const b _ => a == b
  | .forallE _ a b _, .forallE _ c d _ | .lam _ a b _, .lam _ c d _ => hasShape a c && hasShape b d
  | .lit a, .lit b => a == b
  | pattern, _ => !pattern.getAppFn.isConst && !pattern.isBinding

def lemmaOf (env : Environment) (info : ConstantInfo) (command := 0) (unfinished := false) :
    Option Lemma := do
  let name := privateToUserName info.name
  let isRule := if let .ctorInfo c := info then (env.find? c.induct).any (·.type.getForallBody.isProp) else false
  let body := info.type.getForallBody
  let eliminates := body.getAppFn.isBVar && body.getAppNumArgs == 1 && body.appArg!.isBVar &&
    (wasOriginallyTheorem env info.name || Elab.Term.elabAsElim.hasTag env info.name)
  guard <| (isRule || eliminates || wasOriginallyTheorem env info.name) && !name.isInternalDetail &&
    !name.hasMacroScopes && !isInstanceCore env info.name && !Linter.isDeprecated env info.name &&
    !isReservedName env info.name && !(isPrivateName info.name && env.isImportedConst info.name) &&
    !name.anyS (["inj", "injEq", "sizeOf_spec", "brecOn", "below", "noConfusion"].contains ·)
  let rec split (given : Array Expr) : Expr → Array Expr × Expr
    | .forallE _ domain body info =>
      split (if body.hasLooseBVar 0 || info.isInstImplicit then given else given.push domain) body
    | e => (given, e.consumeMData)
  let (given, conclusion) := split #[] info.type
  let sides := (conclusion.eq?.map (·.2)) <|> conclusion.iff?
  let loops := sides.any fun (left, right) =>
    left.getAppFn.isBVar || (!hasShape right left || !hasShape left right) && (right.find? (hasShape left)).isSome
  let bits := [isProtected env info.name, sides.isSome,
    (simpExtension.getState env).isLemma (.decl info.name), isRule, unfinished, loops, eliminates]
  return {
    name := toString name, command, flags := bits.foldr (fun bit rest => bit.toNat + 2 * rest) 0
    left := featuresOf env #[(sides.map (·.1)).getD conclusion]
    right := featuresOf env (sides.map (·.2)).toArray, given := featuresOf env given }

/-- The lemmas that one imported module lets this file see. -/
def moduleLemmas (env : Environment) (index : Nat) : Array Lemma :=
  let names := (env.header.moduleData[index]?.map (·.constNames)).getD #[]
  names.filterMap fun name => env.find? name >>= (lemmaOf env ·)

/-- The lemmas that the commands from `first` up to `limit` declared. -/
def Document.lemmas (d : Document) (first limit : Nat) : Array Lemma := Id.run do
  let (some low, some high) := (d.commands[first]?, d.commands[limit]?) | return #[]
  return (addedConstants low.env high.env).filterMap fun info => do
    let origin ← d.origin? limit info.name
    lemmaOf high.env info origin (d.commands[origin]?.any (hasSorry ·.stx))

end Proofwalk
