/-! Map, filter and fold on a home-made list, and the laws that fuse them. -/

inductive Lst (α : Type) where
  | nil
  | cons (hd : α) (tl : Lst α)

open Lst

def app : Lst α → Lst α → Lst α
  | nil, m => m
  | cons a l, m => cons a (app l m)

def transform (f : α → β) : Lst α → Lst β
  | nil => nil
  | cons a l => cons (f a) (transform f l)

def keep (p : α → Bool) : Lst α → Lst α
  | nil => nil
  | cons a l => if p a then cons a (keep p l) else keep p l

def reduce (f : α → β → β) (z : β) : Lst α → β
  | nil => z
  | cons a l => f a (reduce f z l)

def sweep (f : β → α → β) (z : β) : Lst α → β
  | nil => z
  | cons a l => sweep f (f z a) l

def every (p : α → Bool) : Lst α → Bool
  | nil => true
  | cons a l => p a && every p l

def howMany (l : Lst α) : Nat := reduce (fun _ n => n + 1) 0 l

theorem reduce_cons_nil (l : Lst α) : reduce cons nil l = l := by
  induction l <;> simp [reduce, *]

theorem app_as_reduce (l m : Lst α) : app l m = reduce cons m l := by
  induction l with
  | nil => rfl
  | cons a l ih => rw [app, reduce, ih]

theorem transform_comp (f : α → β) (g : β → γ) : transform g ∘ transform f = transform (g ∘ f) := by
  funext l
  induction l <;> simp_all [transform]

theorem transform_app (f : α → β) (l m : Lst α) : transform f (app l m) = app (transform f l) (transform f m) := by
  induction l <;> simp [app, transform, *]

theorem transform_injective (f : α → β) (hf : ∀ a b, f a = f b → a = b) :
    ∀ l m, transform f l = transform f m → l = m := by
  intro l
  induction l with
  | nil =>
    intro m h
    cases m <;> simp_all [transform]
  | cons a l ih =>
    intro m h
    cases m <;> grind [transform]

theorem keep_app (p : α → Bool) (l m : Lst α) : keep p (app l m) = app (keep p l) (keep p m) := by
  induction l with
  | nil => rfl
  | cons a l ih => cases h : p a <;> simp [app, keep, h, ih]

theorem keep_keep (p q : α → Bool) (l : Lst α) : keep p (keep q l) = keep (fun a => p a && q a) l := by
  induction l <;> grind [keep]

theorem keep_comm (p q : α → Bool) (l : Lst α) : keep p (keep q l) = keep q (keep p l) := by
  simp only [keep_keep, Bool.and_comm]

theorem keep_transform (p : β → Bool) (f : α → β) (l : Lst α) :
    keep p (transform f l) = transform f (keep (fun a => p (f a)) l) := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    simp only [transform, keep]
    split <;> simp [transform, ih]

theorem every_keep (p : α → Bool) (l : Lst α) : every p (keep p l) = true := by
  fun_induction keep p l <;> simp_all [every]

theorem keep_eq_self (p : α → Bool) (l : Lst α) : keep p l = l ↔ every p l = true := by
  constructor
  · intro h
    rw [← h, every_keep]
  · intro h
    induction l <;> simp_all [keep, every]

theorem reduce_app (f : α → β → β) (z : β) (l m : Lst α) : reduce f z (app l m) = reduce f (reduce f z m) l := by
  induction l <;> simp [app, reduce, *]

theorem reduce_transform (f : β → γ → γ) (g : α → β) (z : γ) (l : Lst α) :
    reduce f z (transform g l) = reduce (fun a => f (g a)) z l := by
  induction l <;> simp_all [transform, reduce]

theorem fusion (h : β → γ) (f : α → β → β) (g : α → γ → γ) (z : β)
    (step : ∀ a b, h (f a b) = g a (h b)) (l : Lst α) : h (reduce f z l) = reduce g (h z) l := by
  induction l with
  | nil => rfl
  | cons a l ih => rw [reduce, step, ih, reduce]

theorem sweep_app (f : β → α → β) (z : β) (l m : Lst α) : sweep f z (app l m) = sweep f (sweep f z l) m := by
  induction l generalizing z <;> simp [app, sweep, *]

theorem sweep_invariant (P : β → Prop) (f : β → α → β) (hf : ∀ b a, P b → P (f b a))
    (l : Lst α) (z : β) (hz : P z) : P (sweep f z l) := by
  induction l generalizing z with
  | nil => exact hz
  | cons a l ih => exact ih _ (hf z a hz)

theorem sweep_assoc (op : α → α → α) (assoc : ∀ a b c, op (op a b) c = op a (op b c))
    (x y : α) (l : Lst α) : sweep op (op x y) l = op x (sweep op y l) := by
  induction l generalizing y with
  | nil => rfl
  | cons a l ih => simp only [sweep, assoc, ih]

theorem sweep_eq_reduce (op : α → α → α) (assoc : ∀ a b c, op (op a b) c = op a (op b c))
    (comm : ∀ a b, op a b = op b a) (z : α) (l : Lst α) : sweep op z l = reduce op z l := by
  induction l with
  | nil => rfl
  | cons a l ih => rw [sweep, comm, sweep_assoc op assoc, ih, reduce]

theorem howMany_transform (f : α → β) (l : Lst α) : howMany (transform f l) = howMany l := by
  simp [howMany, reduce_transform]

theorem howMany_split (p : α → Bool) (l : Lst α) : howMany (keep p l) + howMany (keep (fun a => !p a) l) = howMany l := by
  unfold howMany
  induction l with
  | nil => rfl
  | cons a l ih => cases h : p a <;> simp [keep, reduce, h] <;> omega

theorem howMany_keep (p : α → Bool) (l : Lst α) : howMany (keep p l) ≤ howMany l := by
  have := howMany_split p l
  omega
