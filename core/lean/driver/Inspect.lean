import Facts
import Step
/-! Answers to a person's questions about a goal, a lemma or a script. -/
open Lean Elab Meta

namespace Proofwalk

def goalsWith (goals : List MVarId) (settings : Array (String × String)) : MetaM (Array String) := do
  let options ← settings.foldlM (init := ← getOptions) fun options (name, value) => do
    Language.Lean.setOption options (← getOptionDecl name.toName) name.toName value
  withOptions (fun _ => options) <| goals.toArray.mapM goalText

def statementOf (name : String) : TermElabM String := do
  let name ← realizeGlobalConstNoOverload (mkIdent name.toName)
  let signature := (← PrettyPrinter.ppSignature name).fmt.pretty (width := 1000000)
  return signature ++ ((← findDocString? (← getEnv) name).map ("\n\n" ++ ·.trimAscii.copy)).getD ""

/-- The goal as what follows a theorem's name: its binders, a colon, and its target. -/
def lifted (goal : MVarId) : MetaM String := inShownContext goal fun decls => do
  withOptions (pp.funBinderTypes.set · true) do
  let text (e : Expr) : MetaM String := return (← ppExpr (← instantiateMVars e)).pretty (width := 1000000)
  let mut (binders, lets) := ("", "")
  for d in decls do
    let type ← text d.type
    if let some value := d.value? then lets := lets ++ s!"let {d.userName} : {type} := {← text value}; "
    else if !lets.isEmpty then lets := lets ++ s!"∀ {d.userName} : {type}, "
    else if (← isClass? d.type).isSome then binders := binders ++ s!" [{type}]"
    else if d.type.isSort && !d.type.isProp then binders := binders ++ s!" \{{d.userName} : {type}}"
    else binders := binders ++ s!" ({d.userName} : {type})"
  return s!"{binders} : {lets}{← text (← goal.getType)}"

/-- One tactic of a script. -/
structure Piece where
  span : Position × Position
  /-- `bullet`, `all_goals` or `step`. -/
  kind : String
  /-- The scripts inside it that each have a goal of their own. -/
  blocks : Array (Position × Position)
  deriving ToJson

partial def blocksOf (stx : Syntax) : Array Syntax :=
  if stx.isOfKind ``Parser.Tactic.inductionAlt && stx[1][1].isOfKind ``Parser.Tactic.tacticSeq then #[stx[1][1]]
  else if stx.isOfKind ``Parser.Term.letIdDecl && stx[4].isOfKind ``Parser.Term.byTactic then #[stx[4][1]]
  else if stx.isOfKind ``Parser.Term.matchAlt && stx[3].isOfKind ``Parser.Tactic.tacticSeq then #[stx[3]]
  else if stx.isOfKind ``Parser.Tactic.tacticSeq then #[]
  else stx.getArgs.flatMap blocksOf

/-- The top-level tactics of a script, or of its lines as far as they parse. -/
partial def pieces (script : String) : CoreM (Array Piece) := do
  let input := Parser.mkInputContext script "script"
  let .ok seq ← parseTactic input
    | let lines := script.splitOn "\n"
      if lines.length ≤ 1 then return #[] else pieces ("\n".intercalate lines.dropLast)
  let span (stx : Syntax) := stx.getRange?.map fun r => (input.fileMap.toPosition r.start, input.fileMap.toPosition r.stop)
  let tactics := if seq[0].isOfKind ``Parser.Tactic.tacticSeq1Indented then seq[0][0].getSepArgs else #[seq]
  return tactics.filterMap fun t => do
    let (kind, blocks) :=
      if t.isOfKind ``Lean.cdot then ("bullet", #[t[1]])
      else if t.isOfKind ``Parser.Tactic.allGoals then ("all_goals", #[t[1]])
      else ("step", blocksOf t)
    return { span := ← span t, kind, blocks := blocks.filterMap span }

end Proofwalk
