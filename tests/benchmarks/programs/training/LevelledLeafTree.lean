/-! Sequences in two-three trees with all leaves on one level, grown from either end. -/

namespace Levelled

inductive Seq (α : Type u) where
  | leaf (a : α)
  | duo (l r : Seq α)
  | trio (l m r : Seq α)

inductive Grown (α : Type u) where
  | fit (t : Seq α)
  | burst (l r : Seq α)

open Seq Grown

variable {α : Type u} {β : Type v}

@[grind] def leaves : Seq α → List α
  | leaf a => [a]
  | duo l r => leaves l ++ leaves r
  | trio l m r => leaves l ++ leaves m ++ leaves r

@[grind] def Grown.contents : Grown α → List α
  | fit t => leaves t
  | burst l r => leaves l ++ leaves r

inductive Level : Seq α → Nat → Prop where
  | leaf (a) : Level (leaf a) 0
  | duo {l r n} : Level l n → Level r n → Level (duo l r) (n + 1)
  | trio {l m r n} : Level l n → Level m n → Level r n → Level (trio l m r) (n + 1)

def Grown.Ok (n : Nat) : Grown α → Prop
  | fit t => Level t n
  | burst l r => Level l n ∧ Level r n

def Grown.close : Grown α → Seq α
  | fit t => t
  | burst l r => duo l r

def rank : Seq α → Nat
  | leaf _ => 0
  | duo l _ | trio l _ _ => rank l + 1

def first : Seq α → α
  | leaf a => a
  | duo l _ | trio l _ _ => first l

def final : Seq α → α
  | leaf a => a
  | duo _ r | trio _ _ r => final r

def isLevel : Seq α → Nat → Bool
  | leaf _, n => n == 0
  | duo l r, n + 1 => isLevel l n && isLevel r n
  | trio l m r, n + 1 => isLevel l n && isLevel m n && isLevel r n
  | _, 0 => false

def flipped : Seq α → Seq α
  | leaf a => leaf a
  | duo l r => duo (flipped r) (flipped l)
  | trio l m r => trio (flipped r) (flipped m) (flipped l)

def growLeft (a : α) : Seq α → Grown α
  | leaf b => burst (leaf a) (leaf b)
  | duo l r =>
    match growLeft a l with
    | fit t => fit (duo t r)
    | burst s t => fit (trio s t r)
  | trio l m r =>
    match growLeft a l with
    | fit t => fit (trio t m r)
    | burst s t => burst (duo s t) (duo m r)

def prepend (a : α) (t : Seq α) : Seq α := (growLeft a t).close

def postpend (t : Seq α) (a : α) : Seq α := flipped (prepend a (flipped t))

def prependAll : List α → Seq α → Seq α
  | [], t => t
  | a :: l, t => prepend a (prependAll l t)

def graft (f : α → Seq β) : Seq α → Seq β
  | leaf a => f a
  | duo l r => duo (graft f l) (graft f r)
  | trio l m r => trio (graft f l) (graft f m) (graft f r)

def reduce (op : α → α → α) : Seq α → α
  | leaf a => a
  | duo l r => op (reduce op l) (reduce op r)
  | trio l m r => op (op (reduce op l) (reduce op m)) (reduce op r)

def seek (p : α → Bool) : Seq α → Option α
  | leaf a => if p a then some a else none
  | duo l r => (seek p l).or (seek p r)
  | trio l m r => ((seek p l).or (seek p m)).or (seek p r)

def onto : Seq α → List α → List α
  | leaf a, acc => a :: acc
  | duo l r, acc => onto l (onto r acc)
  | trio l m r, acc => onto l (onto m (onto r acc))

variable {t s : Seq α} {n k : Nat} {a : α}

theorem leaves_ne_nil (t : Seq α) : leaves t ≠ [] := by
  induction t <;> simp_all [leaves]

theorem onto_eq (t : Seq α) (acc : List α) : onto t acc = leaves t ++ acc := by
  induction t generalizing acc <;> simp [onto, leaves, *]

theorem head?_leaves (t : Seq α) : (leaves t).head? = some (first t) := by
  fun_induction first t <;> simp_all [leaves]

theorem getLast?_leaves (t : Seq α) : (leaves t).getLast? = some (final t) := by
  induction t <;> simp [leaves, final, *]

theorem first_mem (t : Seq α) : first t ∈ leaves t := by
  exact List.mem_of_head? (head?_leaves t)

theorem first_of_leaves {l : List α} (h : leaves t = a :: l) : first t = a := by
  have := head?_leaves t
  simp_all

theorem Level.rank_eq (h : Level t n) : rank t = n := by
  induction h <;> simp_all [rank]

theorem Level.unique (h₁ : Level t n) (h₂ : Level t k) : n = k := by
  rw [← h₁.rank_eq, h₂.rank_eq]

theorem Level.lower (h : Level t n) : 2 ^ n ≤ (leaves t).length := by
  induction h <;> grind

theorem Level.upper (h : Level t n) : (leaves t).length ≤ 3 ^ n := by
  induction h with
  | leaf a => simp [leaves]
  | duo _ _ ihl ihr =>
    rw [leaves, List.length_append]
    omega
  | trio _ _ _ ihl ihm ihr =>
    simp only [leaves, List.length_append]
    omega

theorem Level.le_log2 (h : Level t n) : n ≤ (leaves t).length.log2 := by
  rw [Nat.le_log2]
  · exact h.lower
  · simpa using leaves_ne_nil t

theorem Level.lt_length (h : Level t n) : n < (leaves t).length := by
  calc n < 2 ^ n := Nat.lt_two_pow_self
    _ ≤ _ := h.lower

theorem level_zero (h : Level t 0) : t = leaf (first t) := by
  cases h
  rfl

theorem not_level_lopsided : ¬Level (duo (leaf a) (duo s t)) n := by
  intro h
  cases h with
  | duo hl hr =>
    have := hl.rank_eq
    have := hr.rank_eq
    grind [rank]

theorem level_of_isLevel (h : isLevel t n) : Level t n := by
  fun_induction isLevel t n <;> grind [Level]

theorem isLevel_iff : isLevel t n ↔ Level t n := by
  refine ⟨level_of_isLevel, fun h => ?_⟩
  induction h <;> simp [isLevel, *]

theorem exists_level_iff : (∃ n, Level t n) ↔ isLevel t (rank t) := by
  rw [isLevel_iff]
  constructor
  · rintro ⟨n, h⟩
    rwa [h.rank_eq]
  · intro h
    exact ⟨_, h⟩

theorem leaves_flipped (t : Seq α) : leaves (flipped t) = (leaves t).reverse := by
  induction t <;> simp [flipped, leaves, *]

theorem flipped_twice (t : Seq α) : flipped (flipped t) = t := by
  induction t <;> grind [flipped]

theorem first_flipped (t : Seq α) : first (flipped t) = final t := by
  apply Option.some.inj
  rw [← head?_leaves, leaves_flipped, List.head?_reverse, getLast?_leaves]

theorem final_flipped (t : Seq α) : final (flipped t) = first t := by
  rw [← first_flipped, flipped_twice]

theorem Level.flip (h : Level t n) : Level (flipped t) n := by
  induction h with
  | leaf a => exact .leaf a
  | duo _ _ ihl ihr => exact .duo ihr ihl
  | trio _ _ _ ihl ihm ihr => exact .trio ihr ihm ihl

theorem level_flipped_iff : Level (flipped t) n ↔ Level t n := by
  refine ⟨fun h => ?_, Level.flip⟩
  simpa [flipped_twice] using h.flip

theorem leaves_close (g : Grown α) : leaves g.close = g.contents := by
  cases g <;> rfl

theorem level_close {g : Grown α} (h : g.Ok n) : Level g.close n ∨ Level g.close (n + 1) := by
  cases g with
  | fit t => exact .inl h
  | burst l r =>
    right
    exact .duo h.1 h.2

theorem contents_growLeft (a : α) (t : Seq α) : (growLeft a t).contents = a :: leaves t := by
  fun_induction growLeft a t <;> grind

theorem ok_growLeft (a : α) (h : Level t n) : (growLeft a t).Ok n := by
  induction h with
  | leaf b => exact ⟨.leaf a, .leaf b⟩
  | duo _ hr ih _ =>
    rw [growLeft]
    split <;> rename_i e <;> rw [e] at ih
    · exact Level.duo ih hr
    · exact Level.trio ih.1 ih.2 hr
  | trio _ hm hr ih _ _ =>
    rw [growLeft]
    split <;> rename_i e <;> rw [e] at ih
    · exact Level.trio ih hm hr
    · exact ⟨.duo ih.1 ih.2, .duo hm hr⟩

theorem duo_never_bursts (a : α) (l r : Seq α) : ∃ t, growLeft a (duo l r) = fit t := by
  rw [growLeft]
  split <;> simp

@[simp] theorem leaves_prepend (a : α) (t : Seq α) : leaves (prepend a t) = a :: leaves t := by
  rw [prepend, leaves_close, contents_growLeft]

theorem first_prepend (a : α) (t : Seq α) : first (prepend a t) = a := by
  apply first_of_leaves
  apply leaves_prepend

theorem level_prepend (a : α) (h : Level t n) : ∃ k, Level (prepend a t) k ∧ k ≤ n + 1 := by
  obtain h' | h' := level_close (ok_growLeft a h)
  · exact ⟨n, h', by omega⟩
  · exact ⟨n + 1, h', by omega⟩

theorem rank_prepend (a : α) (h : Level t n) : rank (prepend a t) ≤ rank t + 1 := by
  obtain ⟨k, hk, hle⟩ := level_prepend a h
  rwa [hk.rank_eq, h.rank_eq]

theorem leaves_postpend (t : Seq α) (a : α) : leaves (postpend t a) = leaves t ++ [a] := by
  simp [postpend, leaves_flipped]

theorem final_postpend (t : Seq α) (a : α) : final (postpend t a) = a := by
  unfold postpend
  rw [final_flipped, first_prepend]

theorem level_postpend (a : α) (h : Level t n) : ∃ k, Level (postpend t a) k := by
  obtain ⟨k, hk, _⟩ := level_prepend a h.flip
  exact ⟨k, hk.flip⟩

theorem leaves_prependAll (l : List α) (t : Seq α) : leaves (prependAll l t) = l ++ leaves t := by
  induction l <;> simp_all [prependAll]

theorem level_prependAll (l : List α) (h : Level t n) : ∃ k, Level (prependAll l t) k := by
  induction l with
  | nil => exact ⟨n, h⟩
  | cons a l ih =>
    obtain ⟨k, hk⟩ := ih
    obtain ⟨j, hj, _⟩ := level_prepend a hk
    exact ⟨j, hj⟩

theorem representable {l : List α} (h : l ≠ []) : ∃ t n, Level t n ∧ leaves t = l := by
  obtain ⟨n, hn⟩ := level_prependAll l.dropLast (Level.leaf (l.getLast h))
  refine ⟨_, n, hn, ?_⟩
  rw [leaves_prependAll, leaves]
  exact List.dropLast_concat_getLast h

theorem leaves_graft (f : α → Seq β) (t : Seq α) :
    leaves (graft f t) = (leaves t).flatMap fun a => leaves (f a) := by
  induction t <;> simp [graft, leaves, *]

theorem level_graft {f : α → Seq β} (hf : ∀ a, Level (f a) k) (h : Level t n) :
    Level (graft f t) (k + n) := by
  induction h with
  | leaf a => exact hf a
  | duo => apply Level.duo <;> assumption
  | trio => apply Level.trio <;> assumption

theorem first_graft (f : α → Seq β) (t : Seq α) : first (graft f t) = first (f (first t)) := by
  induction t <;> simp_all [graft, first]

theorem reduce_add (t : Seq Nat) : reduce (· + ·) t = (leaves t).sum := by
  induction t <;> grind [reduce]

theorem reduce_mem {op : α → α → α} (h : ∀ a b, op a b = a ∨ op a b = b) (t : Seq α) :
    reduce op t ∈ leaves t := by
  induction t with
  | leaf a => simp [reduce, leaves]
  | duo l r ihl ihr =>
    rw [reduce, leaves]
    grind
  | trio l m r ihl ihm ihr =>
    rw [reduce, leaves]
    grind

theorem foldl_leaves {op : α → α → α} (h : ∀ a b c, op (op a b) c = op a (op b c)) (t : Seq α)
    (z : α) : (leaves t).foldl op z = op z (reduce op t) := by
  induction t generalizing z <;> simp [leaves, reduce, *]

theorem reduce_prepend (x : Nat) (t : Seq Nat) :
    reduce (· + ·) (prepend x t) = x + reduce (· + ·) t := by
  rw [reduce_add, reduce_add]
  simp

theorem seek_eq (p : α → Bool) (t : Seq α) : seek p t = (leaves t).find? p := by
  induction t <;> grind [seek]

theorem seek_sound {p : α → Bool} (h : seek p t = some a) : a ∈ leaves t ∧ p a := by
  rw [seek_eq] at h
  exact ⟨List.mem_of_find?_eq_some h, List.find?_some h⟩

end Levelled
