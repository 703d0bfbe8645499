/-! Rearranging an array by swaps: mirroring a range, carrying an element, and swap scripts. -/

namespace Swaps

variable {α : Type u}

def mirror (a : Array α) (i j : Nat) : Array α :=
  if h : i < j ∧ j < a.size then mirror (a.swap i j) (i + 1) (j - 1) else a
termination_by j - i

def carry (a : Array α) (i j : Nat) : Array α :=
  if h : i < j ∧ j < a.size then carry (a.swap i (i + 1)) (i + 1) j else a
termination_by j - i

def flipPairs (a : Array α) (i : Nat) : Array α :=
  if h : i + 1 < a.size then flipPairs (a.swap i (i + 1)) (i + 2) else a
termination_by a.size - i

def trade (a : Array α) (p : Nat × Nat) : Array α :=
  if h : p.1 < a.size ∧ p.2 < a.size then a.swap p.1 p.2 else a

def script (a : Array α) : List (Nat × Nat) → Array α
  | [] => a
  | p :: ps => script (trade a p) ps

def evict (a : Array α) (i : Nat) (h : i < a.size) : Array α := (a.swap i (a.size - 1)).pop

@[simp, grind =] theorem size_mirror (a : Array α) (i j : Nat) : (mirror a i j).size = a.size := by
  fun_induction mirror a i j <;> simp_all

theorem mirror_perm (a : Array α) (i j : Nat) : (mirror a i j).Perm a := by
  fun_induction mirror a i j with
  | case1 a i j h ih => exact ih.trans (Array.swap_perm _ _)
  | case2 => exact .refl _

theorem mem_mirror {a : Array α} : x ∈ mirror a i j ↔ x ∈ a := by
  exact (mirror_perm a i j).mem_iff

theorem mirror_self (a : Array α) (i : Nat) : mirror a i i = a := by
  unfold mirror
  simp

theorem mirror_of_size_le {a : Array α} (h : a.size ≤ j) : mirror a i j = a := by
  rw [mirror, dif_neg]
  omega

theorem getElem?_mirror {a : Array α} (hj : j < a.size) (k : Nat) :
    (mirror a i j)[k]? = if i ≤ k ∧ k ≤ j then a[i + j - k]? else a[k]? := by
  fun_induction mirror a i j with
  | case1 a i j h ih =>
    rw [ih (by simp; omega)]
    simp only [Array.getElem?_swap]
    grind
  | case2 a i j h => grind

theorem mirror_outside {a : Array α} (h : k < i ∨ j < k) : (mirror a i j)[k]? = a[k]? := by
  by_cases hj : j < a.size
  · rw [getElem?_mirror hj, if_neg (by omega)]
  · rw [mirror_of_size_le (by omega)]

theorem mirror_mirror (a : Array α) (i j : Nat) : mirror (mirror a i j) i j = a := by
  rcases Nat.lt_or_ge j a.size with hj | hj
  · apply Array.ext_getElem?
    intro k
    rw [getElem?_mirror (by simpa)]
    simp only [getElem?_mirror hj]
    grind
  · simp [mirror_of_size_le hj]

theorem mirror_inj {a b : Array α} : mirror a i j = mirror b i j ↔ a = b := by
  constructor
  · intro h
    rw [← mirror_mirror a i j, h, mirror_mirror]
  · rintro rfl
    rfl

theorem mirror_whole (a : Array α) : mirror a 0 (a.size - 1) = a.reverse := by
  ext k h₁ h₂
  · simp
  · have := getElem?_mirror (a := a) (i := 0) (j := a.size - 1) (by grind) k
    grind

theorem map_mirror (f : α → β) {a : Array α} (hj : j < a.size) :
    (mirror a i j).map f = mirror (a.map f) i j := by
  apply Array.ext_getElem?
  intro k
  rw [Array.getElem?_map, getElem?_mirror hj, getElem?_mirror (by simpa)]
  split <;> simp

theorem mirror_append {a b : Array α} (hj : j < a.size) :
    mirror (a ++ b) i j = mirror a i j ++ b := by
  apply Array.ext_getElem?
  intro k
  rw [getElem?_mirror (by grind)]
  simp only [Array.getElem?_append, getElem?_mirror hj]
  grind

theorem mirror_replicate (n : Nat) (v : α) :
    mirror (Array.replicate n v) i j = Array.replicate n v := by
  rw [Array.eq_replicate_iff]
  refine ⟨by simp, fun x hx => ?_⟩
  rw [mem_mirror] at hx
  grind

@[simp, grind =] theorem size_carry (a : Array α) (i j : Nat) : (carry a i j).size = a.size := by
  fun_induction carry a i j <;> grind

theorem carry_perm (a : Array α) (i j : Nat) : (carry a i j).Perm a := by
  fun_induction carry a i j
  · next ih =>
    apply ih.trans
    apply Array.swap_perm
  · rfl

theorem carry_before {a : Array α} (h : k < i) : (carry a i j)[k]? = a[k]? := by
  fun_induction carry a i j with
  | case1 a i _ ih =>
    rw [ih (by omega), Array.getElem?_swap]
    grind
  | case2 => rfl

theorem carry_after {a : Array α} (h : j < k) : (carry a i j)[k]? = a[k]? := by
  fun_induction carry a i j <;> grind [Array.getElem?_swap]

theorem carry_target {a : Array α} (h : i ≤ j) (hj : j < a.size) : (carry a i j)[j]? = a[i]? := by
  fun_induction carry a i j with
  | case1 a i _ ih =>
    rw [ih (by omega) (by simpa)]
    grind
  | case2 a i _ =>
    obtain rfl : i = j := by omega
    rfl

theorem carry_between {a : Array α} (h₁ : i ≤ k) (h₂ : k < j) (hj : j < a.size) :
    (carry a i j)[k]? = a[k + 1]? := by
  fun_induction carry a i j with
  | case1 a i _ ih =>
    by_cases e : k = i
    · rw [carry_before (by omega)]
      grind
    · rw [ih (by omega) (by simpa)]
      grind
  | case2 => omega

theorem back?_carry {a : Array α} (h : i < a.size) : (carry a i (a.size - 1)).back? = a[i]? := by
  rw [Array.back?_eq_getElem?, size_carry]
  apply carry_target <;> omega

theorem carry_next {a : Array α} (h : i + 1 < a.size) : carry a i (i + 1) = a.swap i (i + 1) := by
  rw [carry, dif_pos (by omega), carry]
  simp

theorem carry_carry {a : Array α} (h₁ : i ≤ j) (h₂ : j ≤ k) (hk : k < a.size) :
    carry (carry a i j) j k = carry a i k := by
  fun_induction carry a i j with
  | case1 a i h ih =>
    rw [ih (by omega) (by simpa), carry.eq_def a i k, dif_pos (by omega)]
  | case2 a i h => grind

@[simp] theorem size_flipPairs (a : Array α) (i : Nat) : (flipPairs a i).size = a.size := by
  fun_induction flipPairs a i <;> simp_all

theorem mem_flipPairs {a : Array α} : x ∈ flipPairs a i ↔ x ∈ a := by
  fun_induction flipPairs a i with
  | case1 a i h ih =>
    rw [ih]
    exact (Array.swap_perm _ _).mem_iff
  | case2 => rfl

theorem flipPairs_before {a : Array α} (h : k < i) : (flipPairs a i)[k]? = a[k]? := by
  fun_induction flipPairs a i <;> grind [Array.getElem?_swap]

theorem flipPairs_start {a : Array α} (h : i + 1 < a.size) : (flipPairs a i)[i]? = a[i + 1]? := by
  rw [flipPairs, dif_pos h, flipPairs_before (by omega)]
  grind

@[simp] theorem size_trade (a : Array α) (p : Nat × Nat) : (trade a p).size = a.size := by
  unfold trade
  split <;> simp

theorem trade_trade (a : Array α) (p : Nat × Nat) : trade (trade a p) p = a := by
  by_cases h : p.1 < a.size ∧ p.2 < a.size <;> simp [trade, h]

theorem trade_flip (a : Array α) (i j : Nat) : trade a (i, j) = trade a (j, i) := by
  apply Array.ext_getElem?
  intro k
  grind [trade, Array.getElem?_swap]

theorem trade_perm (a : Array α) (p : Nat × Nat) : (trade a p).Perm a := by
  unfold trade
  split
  · exact Array.swap_perm _ _
  · rfl

theorem trade_other {a : Array α} {p : Nat × Nat} (h₁ : p.1 ≠ k) (h₂ : p.2 ≠ k) :
    (trade a p)[k]? = a[k]? := by
  grind [trade, Array.getElem?_swap]

theorem map_trade (f : α → β) (a : Array α) (p : Nat × Nat) :
    (trade a p).map f = trade (a.map f) p := by
  simp only [trade, Array.size_map]
  split
  · ext k h₁ h₂ <;> grind
  · rfl

theorem size_script (a : Array α) (ps : List (Nat × Nat)) : (script a ps).size = a.size := by
  induction ps generalizing a <;> simp_all [script]

theorem script_append (a : Array α) (ps qs : List (Nat × Nat)) :
    script a (ps ++ qs) = script (script a ps) qs := by
  fun_induction script a ps <;> simp_all [script]

theorem script_undo (a : Array α) (ps : List (Nat × Nat)) :
    script (script a ps) ps.reverse = a := by
  induction ps generalizing a with
  | nil => rfl
  | cons p ps ih =>
    rw [List.reverse_cons, script_append]
    simp [script, ih, trade_trade]

theorem script_surjective (b : Array α) (ps : List (Nat × Nat)) : ∃ a, script a ps = b := by
  refine ⟨script b ps.reverse, ?_⟩
  simpa using script_undo b ps.reverse

theorem script_perm (a : Array α) (ps : List (Nat × Nat)) : (script a ps).Perm a := by
  induction ps generalizing a with
  | nil => rfl
  | cons p ps ih => exact (ih _).trans (trade_perm a p)

theorem script_fixes {a : Array α} {ps : List (Nat × Nat)} (h : ∀ p ∈ ps, p.1 ≠ k ∧ p.2 ≠ k) :
    (script a ps)[k]? = a[k]? := by
  induction ps generalizing a with
  | nil => rfl
  | cons p ps ih =>
    obtain ⟨⟨h₁, h₂⟩, hps⟩ := List.forall_mem_cons.mp h
    rw [script, ih hps, trade_other h₁ h₂]

theorem map_script (f : α → β) (a : Array α) (ps : List (Nat × Nat)) :
    (script a ps).map f = script (a.map f) ps := by
  induction ps generalizing a <;> simp_all [script, map_trade]

theorem mirror_is_script (a : Array α) (i j : Nat) : ∃ ps, mirror a i j = script a ps := by
  fun_induction mirror a i j with
  | case1 a i j h ih =>
    obtain ⟨ps, hps⟩ := ih
    refine ⟨(i, j) :: ps, ?_⟩
    grind [script, trade]
  | case2 => exact ⟨[], rfl⟩

theorem size_evict (a : Array α) (i : Nat) (h : i < a.size) : (evict a i h).size = a.size - 1 := by
  simp [evict]

theorem getElem_evict {a : Array α} (h : i < a.size) (hk : k < (evict a i h).size) :
    (evict a i h)[k] = if k = i then a[a.size - 1] else a[k]'(by grind [size_evict]) := by
  have := size_evict a i h
  simp only [evict, Array.getElem_pop, Array.getElem_swap]
  grind

theorem mem_of_mem_evict {a : Array α} {h : i < a.size} (hx : x ∈ evict a i h) : x ∈ a := by
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem hx
  rw [getElem_evict]
  split <;> simp

theorem evict_push_last (a : Array α) (x : α) : evict (a.push x) a.size (by simp) = a := by
  ext k h₁ h₂
  · simp [size_evict]
  · rw [getElem_evict]
    grind

theorem push_evict_perm (a : Array α) (h : i < a.size) : ((evict a i h).push a[i]).Perm a := by
  have e : (evict a i h).push a[i] = a.swap i (a.size - 1) := by
    unfold evict
    ext k h₁ h₂ <;> grind
  rw [e]
  apply Array.swap_perm

end Swaps
