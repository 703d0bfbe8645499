/-! Cutting or growing a list, an array or a vector to an exact size. -/

variable {α β : Type} {d e a : α} {n m k i : Nat}

namespace List

def refit (d : α) : Nat → List α → List α
  | 0, _ => []
  | n + 1, [] => d :: refit d n []
  | n + 1, x :: l => x :: refit d n l

@[simp, grind =] theorem length_refit (l : List α) : (refit d n l).length = n := by
  fun_induction refit d n l <;> simp_all

@[simp] theorem refit_nil : refit d n [] = replicate n d := by
  induction n <;> simp_all [refit, replicate_succ]

theorem refit_eq (l : List α) : refit d n l = l.take n ++ replicate (n - l.length) d := by
  induction l generalizing n with
  | nil => simp
  | cons x l ih => cases n <;> simp [refit, ih]

theorem refit_of_le {l : List α} (h : n ≤ l.length) : refit d n l = l.take n := by
  rw [refit_eq]
  simp [Nat.sub_eq_zero_of_le h]

theorem prefix_refit {l : List α} (h : l.length ≤ n) : l <+: refit d n l := by
  rw [refit_eq, take_of_length_le h]
  apply prefix_append

theorem mem_of_mem_refit {l : List α} (h : a ∈ refit d n l) : a ∈ l ∨ a = d := by
  fun_induction refit d n l <;> grind

theorem sum_refit_le (l : List Nat) : (refit 0 n l).sum ≤ l.sum := by
  fun_induction refit 0 n l <;> grind

theorem refit_append_length (l r : List α) :
    refit d (l.length + n) (l ++ r) = l ++ refit d n r := by
  induction l with
  | nil => simp
  | cons x l ih =>
    rw [length_cons, Nat.add_right_comm]
    simp [refit, ih]

end List

namespace Array

def refit (xs : Array α) (n : Nat) (d : α) : Array α := xs.extract 0 n ++ replicate (n - xs.size) d

def setGrow (xs : Array α) (i : Nat) (a d : α) : Array α :=
  (xs.refit (max xs.size (i + 1)) d).setIfInBounds i a

variable {xs ys : Array α}

@[simp, grind =] theorem size_refit : (xs.refit n d).size = n := by
  simp [refit]
  omega

@[simp, grind =] theorem getElem_refit (h : i < (xs.refit n d).size) :
    (xs.refit n d)[i] = xs[i]?.getD d := by
  have : i < n := by simpa using h
  unfold refit
  grind

@[grind =] theorem getElem?_refit :
    (xs.refit n d)[i]? = if i < n then some (xs[i]?.getD d) else none := by
  split <;> simp_all

@[simp] theorem toList_refit : (xs.refit n d).toList = List.refit d n xs.toList := by
  rw [List.refit_eq]
  simp [refit]

theorem refit_toArray (l : List α) : l.toArray.refit n d = (List.refit d n l).toArray := by
  apply ext'
  simp

@[simp] theorem refit_size : xs.refit xs.size d = xs := by
  simp [refit]

@[simp] theorem refit_zero : xs.refit 0 d = #[] := by
  apply eq_empty_of_size_eq_zero
  simp

theorem refit_eq_self_iff : xs.refit n d = xs ↔ xs.size = n := by
  constructor
  · intro h
    rw [← h, size_refit]
  · rintro rfl
    simp

theorem refit_succ : xs.refit (n + 1) d = (xs.refit n d).push (xs[n]?.getD d) := by
  ext i h₁ h₂ <;> grind

theorem pop_refit : (xs.refit n d).pop = xs.refit (n - 1) d := by
  ext <;> simp

theorem refit_refit_of_le (h : m ≤ n) : (xs.refit n d).refit m e = xs.refit m d := by
  ext i h₁ h₂
  · simp
  · have : i < n := by grind
    simp [this]

theorem refit_refit_of_size_le (h : xs.size ≤ n) : (xs.refit n d).refit m d = xs.refit m d := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_refit, getElem?_refit]
    split
    · rfl
    · rw [getElem?_eq_none (by omega)]

theorem refit_roundtrip (h : xs.size ≤ n) : (xs.refit n d).refit xs.size e = xs := by
  rw [refit_refit_of_le h, refit_size]

theorem map_refit (f : α → β) : (xs.refit n d).map f = (xs.map f).refit n (f d) := by
  ext <;> simp

theorem refit_append_of_le (h : n ≤ xs.size) : (xs ++ ys).refit n d = xs.refit n d := by
  ext i h₁ h₂ <;> grind

theorem refit_append_add : (xs ++ ys).refit (xs.size + n) d = xs ++ ys.refit n d := by
  rcases xs with ⟨l⟩
  rcases ys with ⟨r⟩
  simp [refit_toArray, List.refit_append_length]

theorem refit_push_default : (xs.push d).refit n d = xs.refit n d := by
  ext i h₁ h₂ <;> grind

theorem mem_of_mem_refit (h : a ∈ xs.refit n d) : a ∈ xs ∨ a = d := by
  rw [← mem_toList_iff, toList_refit] at h
  simpa using List.mem_of_mem_refit h

theorem default_mem_refit (h : xs.size < n) : d ∈ xs.refit n d := by
  rw [mem_iff_getElem]
  refine ⟨xs.size, by simpa, ?_⟩
  simp

theorem refit_inj (hs : xs.size = ys.size) (hn : xs.size ≤ n) (h : xs.refit n d = ys.refit n d) :
    xs = ys := by
  have h₁ := refit_roundtrip (d := d) (e := d) hn
  rw [h, hs, refit_roundtrip (by omega)] at h₁
  exact h₁.symm

@[simp, grind =] theorem size_setGrow : (xs.setGrow i a d).size = max xs.size (i + 1) := by
  simp [setGrow]

@[grind =] theorem getElem_setGrow (h : k < (xs.setGrow i a d).size) :
    (xs.setGrow i a d)[k] = if i = k then a else xs[k]?.getD d := by
  have := @size_setGrow α d a i xs
  grind [setGrow]

theorem setGrow_of_lt (h : i < xs.size) : xs.setGrow i a d = xs.set i a := by
  ext k h₁ h₂ <;> grind

theorem setGrow_size : xs.setGrow xs.size a d = xs.push a := by
  ext k h₁ h₂ <;> grind

theorem mem_setGrow_self : a ∈ xs.setGrow i a d := by
  rw [mem_iff_getElem]
  refine ⟨i, by grind, ?_⟩
  simp [getElem_setGrow]

end Array

namespace Vector

def refit (v : Vector α n) (m : Nat) (d : α) : Vector α m := ⟨v.toArray.refit m d, by simp⟩

variable {v : Vector α n}

@[simp] theorem toArray_refit : (v.refit m d).toArray = v.toArray.refit m d := by
  rfl

@[simp, grind =] theorem getElem_refit (h : i < m) : (v.refit m d)[i] = v[i]?.getD d := by
  rcases v with ⟨xs, rfl⟩
  simp [refit]

theorem toList_refit : (v.refit m d).toList = List.refit d m v.toList := by
  cases v
  simp [refit]

@[simp] theorem refit_self : v.refit n d = v := by
  ext i hi
  simp [hi]

theorem refit_eq_cast (h : n = m) : v.refit m d = v.cast h := by
  subst h
  simp

theorem refit_succ_self : v.refit (n + 1) d = v.push d := by
  ext i hi
  grind

theorem refit_add : v.refit (n + m) d = v ++ replicate m d := by
  ext i hi
  grind

theorem refit_pred : v.refit (n - 1) d = v.pop := by
  ext i hi
  have : i < n := by omega
  simp [this]

theorem refit_append (w : Vector α m) : (v ++ w).refit n d = v := by
  ext i hi
  grind

theorem refit_roundtrip (h : n ≤ m) : (v.refit m d).refit n e = v := by
  rcases v with ⟨xs, rfl⟩
  rw [← toArray_inj]
  exact Array.refit_roundtrip h

theorem refit_surjective (h : n ≤ m) (v : Vector α n) : ∃ w : Vector α m, w.refit n d = v := by
  exact ⟨v.refit m d, refit_roundtrip h⟩

theorem map_refit (f : α → β) : (v.refit m d).map f = (v.map f).refit m (f d) := by
  apply toArray_inj.mp
  simp [Array.map_refit]

theorem refit_replicate : (replicate n d).refit m d = replicate m d := by
  ext i hi
  grind

end Vector
