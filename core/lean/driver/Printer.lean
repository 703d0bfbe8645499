import Lean
/-!
A tactic leaves most hypotheses as they were, and printing them again can cost more than the tactic
did. So each proof state keeps how its terms were printed, for its subgoals and its errors.
-/
open Lean

namespace Proofwalk

structure Print where
  format : Format
  words : List Name
  /-- The `words` that named a hypothesis. Lean prints a constant or a binder so as to avoid them. -/
  taken : List Name

/-- By the term, with names for its variables: `cases` and `subst` give each a new identity. -/
abbrev Prints := Std.HashMap ExprStructEq Print

def wordsOf (format : Format) : List Name :=
  let text := format.pretty (width := 1000000)
  let cut (more : String) := (text.split fun c => !isIdRest c || more.contains c).toStringList
  ((cut "" ++ cut "_!?").filter (!·.isEmpty)).eraseDups.map .mkSimple

/-- An environment whose printer looks in `known` first, and tells `note` of each term. -/
def remembering (env : Environment) (known : Prints) (note : Expr → Print → IO Unit := fun _ _ => pure ()) :
    Environment :=
  ppExt.modifyState (asyncMode := .local) env fun lean => { lean with
    ppExprWithInfos := fun context e => do
      if e.hasMVar then return ← lean.ppExprWithInfos context e
      let key := e.replace fun
        | .fvar id => (context.lctx.find? id).map (.fvar ⟨·.userName⟩)
        | e => guard (!e.hasFVar) *> e
      let takenAmong (words : List Name) := words.filter context.lctx.usesUserName
      let print ← (known[ExprStructEq.mk key]?.filter fun p => takenAmong p.words == p.taken).getDM do
        let format := (← lean.ppExprWithInfos context e).fmt
        let words := wordsOf format
        return { format, words, taken := takenAmong words }
      note key print
      return print.format }

/-- Rewrites the parts of a message, from the outside in. -/
partial def rewriteMessage (f : MessageData → MessageData) (message : MessageData) : MessageData :=
  match f message with
  | .compose a b => .compose (rewriteMessage f a) (rewriteMessage f b)
  | .withContext context m => .withContext context (rewriteMessage f m)
  | .withNamingContext context m => .withNamingContext context (rewriteMessage f m)
  | .nest n m => .nest n (rewriteMessage f m)
  | .group m => .group (rewriteMessage f m)
  | .tagged tag m => .tagged tag (rewriteMessage f m)
  | m => m

/-- In full. `known` holds terms as they were printed under `options`. -/
def inFull (known : Prints) (options : Options) : MessageData → MessageData := rewriteMessage fun
  | .withContext context m =>
    .withContext (if context.opts == options then { context with env := remembering context.env known } else context) m
  | m => m

/-- Without goals, traces and the depths of terms, which can take longer to print than the tactic took to fail. -/
def gist : MessageData → MessageData := rewriteMessage fun
  | .trace .. | .ofGoal _ => .nil
  | .withContext context m => .withContext { context with opts := pp.maxSteps.set context.opts 12 } m
  | m => m

end Proofwalk
