/-! Bounded indices, transpositions and tables indexed by Fin. -/
namespace Indices
variable {n : Nat} {α : Type}

def opposite (i : Fin n) : Fin n := ⟨n - 1 - i.val, by omega⟩
def clamp (n k : Nat) : Fin (n + 1) := ⟨min k n, by omega⟩
def exchange (i j k : Fin n) : Fin n := if k = i then j else if k = j then i else k
def store (t : Fin n → α) (i : Fin n) (a : α) : Fin n → α := fun j => if j = i then a else t j

def total : (n : Nat) → (Fin n → Nat) → Nat
  | 0, _ => 0
  | n + 1, t => t 0 + total n (fun i => t i.succ)

theorem single_index (i j : Fin 1) : i = j := by
  omega

theorem two_indices : ∀ i : Fin 2, i = 0 ∨ i = 1 := by
  decide

theorem opposite_val (i : Fin n) : (opposite i).val + i.val + 1 = n := by
  simp only [opposite]
  omega

theorem opposite_opposite (i : Fin n) : opposite (opposite i) = i := by
  ext
  simp only [opposite]
  omega

theorem opposite_lt {i j : Fin n} (h : i < j) : opposite j < opposite i := by
  have hi := opposite_val i
  have hj := opposite_val j
  omega

theorem opposite_fixed {i : Fin n} (h : opposite i = i) : n % 2 = 1 := by
  have hi := opposite_val i
  rw [h] at hi
  omega

theorem clamp_val (i : Fin (n + 1)) : clamp n i.val = i := by
  ext
  simp only [clamp]
  omega

theorem clamp_mono {j k : Nat} (h : j ≤ k) : clamp n j ≤ clamp n k := by
  simp only [clamp, Fin.le_def]
  omega

theorem exchange_left (i j : Fin n) : exchange i j i = j := by
  simp [exchange]

theorem exchange_same (i k : Fin n) : exchange i i k = k := by
  unfold exchange
  split <;> simp_all

theorem exchange_twice (i j k : Fin n) : exchange i j (exchange i j k) = k := by
  grind [exchange]

theorem exchange_symm (i j : Fin n) : exchange i j = exchange j i := by
  funext k
  grind [exchange]

theorem store_own (t : Fin n → α) (i) : store t i (t i) = t := by
  funext j
  unfold store
  split <;> simp_all

theorem store_exchange (t : Fin n → α) (i j) : store (store t i (t j)) j (t i) = t ∘ exchange i j := by
  funext k
  grind [store, exchange]

theorem total_const (c : Nat) : total n (fun _ => c) = n * c := by
  induction n <;> grind [total]

theorem total_add (s t : Fin n → Nat) : total n (fun i => s i + t i) = total n s + total n t := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [total, ih]
    omega

theorem total_mono {s t : Fin n → Nat} (h : ∀ i, s i ≤ t i) : total n s ≤ total n t := by
  induction n with
  | zero => simp [total]
  | succ n ih =>
    apply Nat.add_le_add (h 0)
    apply ih
    intro i
    apply h

theorem total_bounded {t : Fin n → Nat} {c} (h : ∀ i, t i ≤ c) : total n t ≤ n * c := by
  rw [← total_const]
  exact total_mono h

theorem crowded_box {t : Fin n → Nat} (h : n < total n t) : ∃ i, 1 < t i := by
  apply Classical.byContradiction
  intro hn
  simp at hn
  have := total_bounded hn
  omega

end Indices
