import Lean
/-!
A tactic leaves most hypotheses as they were, and many tactics leave the same goals. Printing them
again can cost more than the tactic did, so the states of one hole share how their terms were printed.
-/
open Lean

namespace Proofwalk

structure Print where
  format : Format
  words : List Name
  /-- The `words` that named a hypothesis. Lean prints a constant or a binder so as to avoid them. -/
  taken : List Name

/-- By the term, with names for its variables: `cases` and `subst` give each a new identity. -/
abbrev Prints := IO.Ref (Nat × PersistentHashMap ExprStructEq Print)

def mostPrints := 4000

def wordsOf (text : String) : List Name :=
  let cut (more : String) := (text.split fun c => !isIdRest c || more.contains c).toStringList
  ((cut "" ++ cut "_!?").filter (!·.isEmpty)).eraseDups.map .mkSimple

/-- An environment whose printer looks in `prints` first, and adds to it. -/
def remembering (env : Environment) (prints : Prints) : Environment :=
  ppExt.modifyState (asyncMode := .local) env fun lean => { lean with
    ppExprWithInfos := fun context e => do
      if e.hasMVar then return ← lean.ppExprWithInfos context e
      let key := ExprStructEq.mk <| e.replace fun
        | .fvar id => (context.lctx.find? id).map fun d => .fvar ⟨d.userName.num d.type.hash.toNat⟩
        | e => guard (!e.hasFVar) *> e
      let takenAmong (words : List Name) := words.filter context.lctx.usesUserName
      if let some known := (← prints.get).2.find? key then
        if takenAmong known.words == known.taken then return known.format
      let format := (← lean.ppExprWithInfos context e).fmt
      let text := format.pretty (width := 1000000)
      let words := wordsOf text
      let print := { format := if text.contains '\n' then format else .text text, words, taken := takenAmong words }
      prints.modify fun (count, all) =>
        if count < mostPrints then (count + 1, all.insert key print) else (0, {})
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

/-- In full. `prints` holds terms as they were printed under `options`. -/
def inFull (prints : Prints) (options : Options) : MessageData → MessageData := rewriteMessage fun
  | .withContext context m =>
    .withContext (if context.opts == options then { context with env := remembering context.env prints } else context) m
  | m => m

/-- Without goals, traces and the depths of terms, which can take longer to print than the tactic took to fail. -/
def gist : MessageData → MessageData := rewriteMessage fun
  | .trace .. | .ofGoal _ => .nil
  | .withContext context m => .withContext { context with opts := pp.maxSteps.set context.opts 12 } m
  | m => m

end Proofwalk
