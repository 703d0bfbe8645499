/-! Run-length coding and the removal of adjacent repeats. -/

namespace Rle
variable {α : Type}

def expand : List (Nat × α) → List α
  | [] => []
  | (n, a) :: rs => List.replicate n a ++ expand rs

def weight : List (Nat × α) → Nat
  | [] => 0
  | r :: rs => r.1 + weight rs

def Positive (rs : List (Nat × α)) : Prop := ∀ r ∈ rs, 0 < r.1

theorem expand_single (n : Nat) (a : α) : expand [(n, a)] = List.replicate n a := by
  simp [expand]

theorem expand_append (rs ss : List (Nat × α)) : expand (rs ++ ss) = expand rs ++ expand ss := by
  induction rs with
  | nil => rfl
  | cons r rs ih => simp [expand, ih]

theorem length_expand (rs : List (Nat × α)) : (expand rs).length = weight rs := by
  induction rs <;> simp_all [expand, weight]

theorem expand_reverse (rs : List (Nat × α)) : expand rs.reverse = (expand rs).reverse := by
  induction rs with
  | nil => rfl
  | cons r rs ih => simp [expand_append, expand, ih]

theorem length_le_weight {rs : List (Nat × α)} (h : Positive rs) : rs.length ≤ weight rs := by
  unfold Positive at h
  induction rs <;> grind [weight]

variable [DecidableEq α]

def bump (a : α) : List (Nat × α) → List (Nat × α)
  | [] => [(1, a)]
  | (n, b) :: rs => if a = b then (n + 1, b) :: rs else (1, a) :: (n, b) :: rs

def compress : List α → List (Nat × α)
  | [] => []
  | a :: l => bump a (compress l)

def squeeze : List α → List α
  | [] => []
  | [a] => [a]
  | a :: b :: l => if a = b then squeeze (b :: l) else a :: squeeze (b :: l)

theorem expand_bump (a : α) (rs : List (Nat × α)) : expand (bump a rs) = a :: expand rs := by
  fun_cases bump a rs <;> simp_all [expand, List.replicate_succ]

theorem expand_compress (l : List α) : expand (compress l) = l := by
  induction l with
  | nil => rfl
  | cons a l ih => rw [compress, expand_bump, ih]

theorem compress_inj {l m : List α} (h : compress l = compress m) : l = m := by
  rw [← expand_compress l, h, expand_compress]

theorem weight_compress (l : List α) : weight (compress l) = l.length := by
  rw [← length_expand, expand_compress]

theorem bump_ne_nil (a : α) (rs : List (Nat × α)) : bump a rs ≠ [] := by
  fun_cases bump a rs <;> simp

theorem compress_eq_nil {l : List α} : compress l = [] ↔ l = [] := by
  cases l <;> simp [compress, bump_ne_nil]

theorem bump_positive (a : α) {rs : List (Nat × α)} (h : Positive rs) : Positive (bump a rs) := by
  unfold Positive at *
  fun_cases bump a rs <;> grind

theorem compress_positive (l : List α) : Positive (compress l) := by
  induction l with
  | nil => simp [compress, Positive]
  | cons a l ih => exact bump_positive a ih

theorem compress_no_longer (l : List α) : (compress l).length ≤ l.length := by
  rw [← weight_compress l]
  apply length_le_weight
  apply compress_positive

theorem compress_replicate (n : Nat) (a : α) : compress (List.replicate (n + 1) a) = [(n + 1, a)] := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [List.replicate_succ, compress, ih]
    simp [bump]

theorem mem_squeeze (x : α) (l : List α) : x ∈ squeeze l ↔ x ∈ l := by
  fun_induction squeeze l <;> simp_all

theorem squeeze_sublist (l : List α) : (squeeze l).Sublist l := by
  fun_induction squeeze l <;> grind

theorem squeeze_length (l : List α) : (squeeze l).length ≤ l.length := by
  exact (squeeze_sublist l).length_le

theorem head_squeeze (l : List α) : (squeeze l).head? = l.head? := by
  fun_induction squeeze l <;> simp_all

theorem squeeze_nodup {l : List α} (h : l.Nodup) : squeeze l = l := by
  fun_induction squeeze l <;> simp_all

end Rle
