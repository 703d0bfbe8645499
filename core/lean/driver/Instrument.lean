import Probe
/-! Rewrites of a command's syntax: probes for its holes, and stand-ins for its proofs. -/
open Lean Parser

namespace Proofwalk

/-- Rewrites bottom-up. Quotations are data, and are left alone. -/
partial def rewrite (f : Syntax → Syntax) : Syntax → Syntax
  | stx@(.node info kind args) =>
    if stx.isQuot then stx else f (.node info kind (args.map (rewrite f)))
  | stx => stx

def byBlock (tactics : Array Syntax) : Syntax :=
  mkNode ``Term.byTactic #[mkAtom "by", mkNode ``Tactic.tacticSeq
    #[mkNode ``Tactic.tacticSeq1Indented #[mkNullNode (mkSepArray tactics mkNullNode)]]]

def isSorryTactic (stx : Syntax) : Bool :=
  stx.isOfKind ``Tactic.tacticSorry || stx.isOfKind ``Tactic.tacticAdmit

def hasSorry (stx : Syntax) : Bool :=
  (stx.find? fun s => isSorryTactic s || s.isOfKind ``Term.sorry).isSome

def probeSorries : Syntax → Syntax := rewrite fun stx =>
  if isSorryTactic stx then probe "tactic" stx
  else if stx.isOfKind ``Term.sorry then byBlock #[probe "term" stx]
  else stx

/-- Applies `f` to the tactics of a `tacticSeq`, bracketed or not. -/
def mapTactics (seq : Syntax) (f : Array Syntax → Array Syntax) : Syntax :=
  let i := if seq[0].isOfKind ``Tactic.tacticSeqBracketed then 1 else 0
  seq.setArg 0 <| seq[0].setArg i <| mkNullNode <| mkSepArray (f seq[0][i].getSepArgs) mkNullNode

/-- Puts a probe at the end of each block that has to close its goals. -/
def probeTails : Syntax → Syntax := rewrite fun stx =>
  let closing (before seq : Syntax) : Syntax :=
    if !seq.isOfKind ``Tactic.tacticSeq then seq else
    mapTactics seq fun tactics =>
      let stop := (tactics.back?.bind (·.getTailPos?) <|> before.getTailPos?).getD 0
      tactics.push <| probe "tail" (.atom (.synthetic stop stop) "") (tactics[0]?.getD mkNullNode)
  let last (s : Syntax) := let n := s.getNumArgs - 1; s.setArg n (closing s[n - 1] s[n])
  if stx.isOfKind ``Tactic.inductionAlt && stx[1].getNumArgs == 2 then stx.setArg 1 (last stx[1])
  else if [``Term.byTactic, ``Term.byTactic', ``Lean.cdot, ``Tactic.case, ``Termination.decreasingBy,
      ``Tactic.«tacticNext_=>_», ``Term.matchAlt].contains stx.getKind then last stx
  else stx

/-- The index of the proof among the arguments of a `theorem`, or of Mathlib's `lemma`. -/
def proofIndex? (stx : Syntax) : Option Nat := do
  guard (["theorem", "lemma"].contains stx[0].getAtomVal && stx[1].isOfKind ``Command.declId)
  return 3

/-- Rewrites the theorems that a command declares, given the `declId` and the proof of each. -/
partial def mapProofs (f : Syntax → Syntax → Syntax) (stx : Syntax) : Syntax :=
  if let some i := proofIndex? stx then stx.setArg i (f stx[1] stx[i])
  else if [``Command.declaration, ``Command.in, ``Command.mutual, `lemma, nullKind].contains
      stx.getKind then stx.modifyArgs (·.map (mapProofs f))
  else stx

def simpleValue (body : Syntax) : Syntax :=
  mkNode ``Command.declValSimple
    #[mkAtom ":=", body, mkNode ``Termination.suffix #[mkNullNode, mkNullNode], mkNullNode]

/--
Replaces each tactic proof by `sorry`, which leaves the same statements and attributes behind for a
fraction of the work. A proof with `where` or `let rec` declares more than itself, and stays.
-/
def skipProofs : Syntax → Syntax := mapProofs fun _ value =>
  let has (kinds : List Name) := (value.find? (kinds.contains ·.getKind)).isSome
  if has [``Term.byTactic] && !has [``Term.letRecDecl] && !value.hasMissing then
    simpleValue (mkNode ``Term.sorry #[mkAtomFrom value "sorry"])
  else value

/-- Turns the proof of the theorem whose `declId` starts at `position` into a hole. -/
def hideProof (position : String.Pos.Raw) : Syntax → Syntax := mapProofs fun id value =>
  if id.getPos? != some position then value
  else if !value.isOfKind ``Command.declValSimple then simpleValue (byBlock #[probe "value" value])
  else if value[1].isOfKind ``Term.byTactic && value[1][1].getPos?.isSome then
    value.setArg 1 (byBlock #[probe "tactic" value[1][1]])
  else value.setArg 1 (byBlock #[probe "term" value[1]])

/-- Puts a probe in front of each of the author's tactics. A term proof counts as an `exact`. -/
def probeSteps (stx : Syntax) : Syntax :=
  let stx := rewrite (fun stx =>
    if stx.isOfKind ``Tactic.tacticSeq then mapTactics stx (·.flatMap fun t => #[probe "step" t, t])
    else if stx.isOfKind ``Tactic.«tactic_<;>_» then
      stx.setArg 2 (mkNullNode #[probe "step" stx[2], stx[2]])
    else stx) stx
  stx |> mapProofs fun _ value =>
    if value.isOfKind ``Command.declValSimple && !value[1].isOfKind ``Term.byTactic then
      value.setArg 1 <| byBlock
        #[probe "step" value[1], mkNode ``Tactic.exact #[mkAtom "exact", value[1]]]
    else value

end Proofwalk
