/-! Replicated states with an idempotent merge, the order it induces, and monotone updates. -/

class Mergeable (α : Type) where
  merge : α → α → α
  blank : α
  assoc : ∀ a b c, merge (merge a b) c = merge a (merge b c)
  comm : ∀ a b, merge a b = merge b a
  idem : ∀ a, merge a a = a
  blank_merge : ∀ a, merge blank a = a

namespace Mergeable

variable {α β : Type} [Mergeable α] [Mergeable β]

def Older (a b : α) : Prop := merge a b = b

def Concurrent (a b : α) : Prop := ¬ Older a b ∧ ¬ Older b a

def gather : List α → α
  | [] => blank
  | a :: l => merge a (gather l)

def Respects (f : α → β) : Prop := ∀ a b, f (merge a b) = merge (f a) (f b)

def Grows (f : α → α) : Prop := ∀ a, Older a (f a)

def Steady (f : α → β) : Prop := ∀ a b, Older a b → Older (f a) (f b)

def rounds (f : α → α) : Nat → α
  | 0 => blank
  | n + 1 => f (rounds f n)

variable {a b c d : α} {l m : List α} {f g : α → α}

theorem merge_blank (a : α) : merge a blank = a := by
  rw [comm, blank_merge]

theorem merge_again (a b : α) : merge a (merge a b) = merge a b := by
  rw [← assoc, idem]

theorem merge_redeliver (a b : α) : merge (merge a b) b = merge a b := by
  simp [assoc, idem]

theorem merge_rotate (a b c : α) : merge a (merge b c) = merge b (merge a c) := by
  rw [← assoc, comm a b]
  apply assoc

theorem merge_spread (a b c : α) : merge (merge a b) (merge a c) = merge a (merge b c) := by
  rw [assoc, merge_rotate b a c]
  exact merge_again a _

theorem older_self (a : α) : Older a a := by
  simp [Older, idem]

theorem blank_older (a : α) : Older blank a := by
  exact blank_merge a

theorem Older.chain (h : Older a b) (k : Older b c) : Older a c := by
  unfold Older at *
  rw [← k, ← assoc, h]

theorem Older.converge (h : Older a b) (k : Older b a) : a = b := by
  unfold Older at h k
  rw [comm] at k
  exact k.symm.trans h

theorem older_left (a b : α) : Older a (merge a b) := by
  simp [Older, merge_again]

theorem older_right (a b : α) : Older b (merge a b) := by
  rw [comm]
  apply older_left

theorem merge_older : Older (merge a b) c ↔ Older a c ∧ Older b c := by
  constructor
  · intro h
    exact ⟨(older_left a b).chain h, (older_right a b).chain h⟩
  · rintro ⟨h, k⟩
    unfold Older at *
    rw [assoc, k, h]

theorem older_iff_delta : Older a b ↔ ∃ d, b = merge a d := by
  constructor
  · intro h
    exact ⟨b, h.symm⟩
  · rintro ⟨d, rfl⟩
    exact older_left a d

theorem older_blank : Older a blank ↔ a = blank := by
  simp [Older, merge_blank]

theorem merge_eq_blank (h : merge a b = blank) : a = blank := by
  rw [← older_blank, ← h]
  apply older_left

theorem Older.both (h : Older a b) (k : Older c d) : Older (merge a c) (merge b d) := by
  rw [merge_older]
  constructor
  · exact h.chain (older_left b d)
  · exact k.chain (older_right b d)

theorem same_future (h : ∀ c, Older a c ↔ Older b c) : a = b := by
  apply Older.converge
  · rw [h]
    apply older_self
  · rw [← h]
    apply older_self

theorem concurrent_swap : Concurrent a b ↔ Concurrent b a := by
  grind [Concurrent]

theorem Concurrent.ne (h : Concurrent a b) : a ≠ b := by
  rintro rfl
  exact h.1 (older_self a)

theorem Concurrent.news (h : Concurrent a b) : merge a b ≠ a := by
  intro e
  apply h.2
  rwa [Older, comm]

theorem not_concurrent_merge : ¬ Concurrent a (merge a b) := by
  simp [Concurrent, older_left]

theorem gather_append : gather (l ++ m) = merge (gather l) (gather m) := by
  induction l <;> simp_all [gather, blank_merge, assoc]

theorem gather_older : Older (gather l) c ↔ ∀ a ∈ l, Older a c := by
  induction l with
  | nil => simp [gather, blank_older]
  | cons a l ih => simp [gather, merge_older, ih]

theorem older_gather (h : a ∈ l) : Older a (gather l) := by
  have := older_self (gather l)
  rw [gather_older] at this
  exact this a h

theorem gather_subset (h : l ⊆ m) : Older (gather l) (gather m) := by
  rw [gather_older]
  intro a ha
  exact older_gather (h ha)

theorem gather_same_messages (h : ∀ a, a ∈ l ↔ a ∈ m) : gather l = gather m := by
  apply same_future
  intro c
  simp [gather_older, h]

theorem gather_reverse : gather l.reverse = gather l := by
  apply gather_same_messages
  simp

theorem gather_duplicate (h : a ∈ l) : gather (a :: l) = gather l := by
  exact older_gather h

theorem gather_replicate (n : Nat) : gather (List.replicate (n + 1) a) = a := by
  induction n with
  | zero => simp [gather, merge_blank]
  | succ n ih => rw [List.replicate_succ, gather, ih, idem]

theorem foldl_merge : l.foldl merge a = merge a (gather l) := by
  induction l generalizing a with
  | nil => simp [gather, merge_blank]
  | cons b l ih => simp [gather, ih, assoc]

theorem respects_merge (a : α) : Respects (merge a) := by
  intro b c
  rw [merge_spread]

theorem Respects.steady {f : α → β} (h : Respects f) : Steady f := by
  intro a b k
  unfold Older at *
  rw [← h, k]

theorem Respects.andThen {g : α → β} (h : Respects f) (k : Respects g) : Respects (g ∘ f) := by
  intro a b
  simp [h a b, k (f a) (f b)]

theorem Respects.gather_map {f : α → β} (h : Respects f) (z : f blank = blank) :
    gather (l.map f) = f (gather l) := by
  induction l with
  | nil => simp [gather, z]
  | cons a l ih => simp [gather, ih, h a]

theorem Respects.reflects {f : α → β} (h : Respects f) (inj : ∀ a b, f a = f b → a = b)
    (k : Older (f a) (f b)) : Older a b := by
  apply inj
  rw [h]
  exact k

theorem Steady.merge_images {f : α → β} (h : Steady f) :
    Older (merge (f a) (f b)) (f (merge a b)) := by
  refine merge_older.mpr ⟨?_, ?_⟩
  · apply h
    apply older_left
  · apply h
    apply older_right

theorem grows_merge (a : α) : Grows (merge a) := by
  simp [Grows, older_right]

theorem Grows.andThen (h : Grows f) (k : Grows g) : Grows (g ∘ f) := by
  intro a
  exact (h a).chain (k (f a))

theorem Grows.both_rest (h : Grows f) (k : Grows g) (e : g (f a) = a) : f a = a := by
  refine Older.converge ?_ (h a)
  have := k (f a)
  rwa [e] at this

theorem rounds_step (h : Steady f) (n : Nat) : Older (rounds f n) (rounds f (n + 1)) := by
  induction n with
  | zero => apply blank_older
  | succ n ih => exact h _ _ ih

theorem rounds_later (h : Steady f) {i j : Nat} (le : i ≤ j) :
    Older (rounds f i) (rounds f j) := by
  induction le with
  | refl => apply older_self
  | step _ ih => exact ih.chain (rounds_step h _)

theorem rounds_bounded (h : Steady f) (k : Older (f a) a) (n : Nat) : Older (rounds f n) a := by
  induction n with
  | zero => exact blank_older a
  | succ n ih =>
    refine Older.chain ?_ k
    exact h _ _ ih

theorem rounds_stuck {n : Nat} (h : f (rounds f n) = rounds f n) (k : Nat) :
    rounds f (n + k) = rounds f n := by
  induction k with
  | zero => rfl
  | succ k ih => rw [← Nat.add_assoc, rounds, ih, h]

theorem rounds_compare (h : Steady f) (k : ∀ a, Older (f a) (g a)) (n : Nat) :
    Older (rounds f n) (rounds g n) := by
  induction n with
  | zero => apply older_self
  | succ n ih =>
    have := h _ _ ih
    exact this.chain (k _)

theorem rounds_agree (h : Steady f) {i j : Nat} (hi : f (rounds f i) = rounds f i)
    (hj : f (rounds f j) = rounds f j) : rounds f i = rounds f j := by
  apply Older.converge
  · apply rounds_bounded h
    simp [hj, older_self]
  · apply rounds_bounded h
    simp [hi, older_self]

end Mergeable
