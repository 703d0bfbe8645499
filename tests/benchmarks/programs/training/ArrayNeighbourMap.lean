/-! Combining each entry with its right neighbour, on lists, arrays and vectors. -/

variable {α β γ : Type} {f : α → α → β} {a b : α} {n i : Nat}

def List.adjMap (f : α → α → β) : List α → List β
  | x :: y :: l => f x y :: adjMap f (y :: l)
  | _ => []

def Array.adjMap (f : α → α → β) (xs : Array α) : Array β :=
  Array.ofFn (n := xs.size - 1) fun i => f (xs[i.1]'(by omega)) (xs[i.1 + 1]'(by omega))

namespace List

@[simp, grind =] theorem length_adjMap (l : List α) : (l.adjMap f).length = l.length - 1 := by
  induction l with
  | nil => rfl
  | cons x l ih => cases l <;> simp_all [adjMap]

@[simp, grind =] theorem getElem_adjMap (l : List α) (h : i < (l.adjMap f).length) :
    (l.adjMap f)[i] = f (l[i]'(by grind)) (l[i + 1]'(by grind)) := by
  induction l generalizing i with
  | nil => simp at h
  | cons x l ih =>
    cases l with
    | nil => simp at h
    | cons y l => cases i <;> simp [adjMap, ih]

theorem adjMap_eq_zipWith (l : List α) : l.adjMap f = zipWith f l l.tail := by
  apply ext_getElem <;> simp

theorem map_adjMap (g : β → γ) (l : List α) :
    (l.adjMap f).map g = l.adjMap fun x y => g (f x y) := by
  apply ext_getElem <;> simp

theorem adjMap_right (l : List α) : l.adjMap (fun _ y => y) = l.tail := by
  apply ext_getElem <;> simp

theorem adjMap_hinge (l r : List α) :
    (l ++ a :: r).adjMap f = (l ++ [a]).adjMap f ++ (a :: r).adjMap f := by
  induction l with
  | nil => simp [adjMap]
  | cons x l ih => cases l <;> simp_all [adjMap]

theorem sum_adjMap_sub (x : Int) (l : List Int) :
    ((x :: l).adjMap fun a b => b - a).sum = l.getLastD x - x := by
  induction l generalizing x with
  | nil => simp [adjMap]
  | cons y l ih =>
    rw [adjMap, sum_cons, ih, getLastD_cons]
    omega

end List

namespace Array

variable {xs : Array α}

@[simp, grind =] theorem size_adjMap : (xs.adjMap f).size = xs.size - 1 := by
  simp [adjMap]

@[simp, grind =] theorem getElem_adjMap (h : i < (xs.adjMap f).size) :
    (xs.adjMap f)[i] = f (xs[i]'(by grind)) (xs[i + 1]'(by grind)) := by
  simp [adjMap]

@[simp] theorem toList_adjMap : (xs.adjMap f).toList = xs.toList.adjMap f := by
  apply List.ext_getElem <;> simp

@[simp] theorem _root_.List.adjMap_toArray (l : List α) :
    l.toArray.adjMap f = (l.adjMap f).toArray := by
  rw [← toList_inj]
  simp

theorem getElem?_adjMap (h : i + 1 < xs.size) : (xs.adjMap f)[i]? = some (f xs[i] xs[i + 1]) := by
  grind

theorem adjMap_eq_empty_iff : xs.adjMap f = #[] ↔ xs.size ≤ 1 := by
  rw [← size_eq_zero_iff, size_adjMap]
  omega

theorem map_adjMap (g : β → γ) : (xs.adjMap f).map g = xs.adjMap fun x y => g (f x y) := by
  cases xs
  simp [List.map_adjMap]

theorem adjMap_map (g : γ → α) (zs : Array γ) :
    (zs.map g).adjMap f = zs.adjMap fun x y => f (g x) (g y) := by
  ext <;> simp

theorem adjMap_left : xs.adjMap (fun x _ => x) = xs.pop := by
  ext <;> simp

theorem adjMap_push_push :
    ((xs.push a).push b).adjMap f = ((xs.push a).adjMap f).push (f a b) := by
  ext i h₁ h₂
  · simp
  · grind

theorem adjMap_pop : xs.pop.adjMap f = (xs.adjMap f).pop := by
  ext <;> simp

theorem adjMap_reverse : xs.reverse.adjMap f = (xs.adjMap fun x y => f y x).reverse := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_adjMap, getElem_reverse]
    congr 2 <;> grind

theorem adjMap_extract (s e : Nat) :
    (xs.extract s (e + 1)).adjMap f = (xs.adjMap f).extract s e := by
  ext i h₁ h₂
  · simp
    omega
  · simp [Nat.add_assoc]

theorem adjMap_replicate : (replicate n a).adjMap f = replicate (n - 1) (f a a) := by
  ext <;> simp

theorem exists_of_mem_adjMap {c : β} (h : c ∈ xs.adjMap f) : ∃ x ∈ xs, ∃ y ∈ xs, f x y = c := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  rw [getElem_adjMap]
  exact ⟨_, getElem_mem _, _, getElem_mem _, rfl⟩

theorem adjMap_congr {g : α → α → β} (h : ∀ x ∈ xs, ∀ y ∈ xs, f x y = g x y) :
    xs.adjMap f = xs.adjMap g := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_adjMap]
    apply h <;> simp

end Array

namespace Vector

def adjMap (f : α → α → β) (v : Vector α (n + 1)) : Vector β n := ⟨v.toArray.adjMap f, by simp⟩

variable {v : Vector α (n + 1)}

@[simp] theorem toArray_adjMap : (v.adjMap f).toArray = v.toArray.adjMap f := by
  rfl

@[simp, grind =] theorem getElem_adjMap (h : i < n) : (v.adjMap f)[i] = f v[i] v[i + 1] := by
  cases v
  simp [adjMap]

theorem toList_adjMap : (v.adjMap f).toList = v.toList.adjMap f := by
  cases v
  simp [adjMap]

theorem map_adjMap (g : β → γ) : (v.adjMap f).map g = v.adjMap fun x y => g (f x y) := by
  ext
  simp

theorem adjMap_reverse : v.reverse.adjMap f = (v.adjMap fun x y => f y x).reverse := by
  rw [← toArray_inj]
  simp [Array.adjMap_reverse]

theorem adjMap_push : (v.push a).adjMap f = (v.adjMap f).push (f v[n] a) := by
  ext i hi
  by_cases h : i < n <;> grind

theorem eq_of_adjMap_sub {u w : Vector Int (n + 1)} (h0 : u[0] = w[0])
    (h : u.adjMap (· - ·) = w.adjMap (· - ·)) : u = w := by
  ext i hi
  induction i with
  | zero => exact h0
  | succ i ih =>
    have := Vector.ext_iff.mp h i (by omega)
    grind

theorem head_le_of_adjMap {u : Vector Nat (n + 1)}
    (h : u.adjMap (fun x y => decide (x ≤ y)) = replicate n true) (hi : i < n + 1) :
    u[0] ≤ u[i] := by
  induction i with
  | zero => simp
  | succ i ih =>
    have := Vector.ext_iff.mp h i (by omega)
    grind

theorem adjMap_replicate : (replicate (n + 1) a).adjMap f = replicate n (f a a) := by
  ext
  simp

theorem adjMap_map (g : γ → α) (u : Vector γ (n + 1)) :
    (u.map g).adjMap f = u.adjMap fun x y => f (g x) (g y) := by
  apply toArray_inj.mp
  simp [Array.adjMap_map]

theorem getElem?_adjMap_eq_none : (v.adjMap f)[i]? = none ↔ n ≤ i := by
  simp

theorem exists_of_mem_adjMap {c : β} (h : c ∈ v.adjMap f) : ∃ x ∈ v, ∃ y ∈ v, f x y = c := by
  rw [← mem_toArray_iff, toArray_adjMap] at h
  simpa using Array.exists_of_mem_adjMap h

theorem adjMap_set_zero (h : 0 < n) : (v.set 0 a).adjMap f = (v.adjMap f).set 0 (f a v[1]) := by
  ext i hi
  cases i <;> simp

theorem adjMap_shift (u : Vector Int (n + 1)) (c : Int) :
    (u.map (· + c)).adjMap (· - ·) = u.adjMap (· - ·) := by
  ext i hi
  simp
  omega

theorem adjMap_zipWith_add (u w : Vector Int (n + 1)) :
    (zipWith (· + ·) u w).adjMap (· - ·) =
      zipWith (· + ·) (u.adjMap (· - ·)) (w.adjMap (· - ·)) := by
  ext i hi
  grind

theorem adjMap_ofFn (g : Fin (n + 1) → α) :
    (ofFn g).adjMap f = ofFn fun i => f (g i.castSucc) (g i.succ) := by
  ext i hi
  simp

theorem adjMap_const (c : β) : v.adjMap (fun _ _ => c) = replicate n c := by
  ext
  simp

theorem adjMap_reverse_of_comm (h : ∀ x y, f x y = f y x) :
    v.reverse.adjMap f = (v.adjMap f).reverse := by
  have e : (fun x y => f y x) = f := by
    funext x y
    exact h y x
  rw [adjMap_reverse, e]

theorem mem_adjMap {c : β} : c ∈ v.adjMap f ↔ ∃ i, ∃ h : i < n, f v[i] v[i + 1] = c := by
  simp [mem_iff_getElem]

theorem adjMap_congr {g : α → α → β} (h : ∀ x ∈ v, ∀ y ∈ v, f x y = g x y) :
    v.adjMap f = v.adjMap g := by
  rw [← toArray_inj]
  apply Array.adjMap_congr
  simpa using h

theorem eq_head_of_adjMap_beq [BEq α] [LawfulBEq α] (h : v.adjMap (· == ·) = replicate n true)
    (hi : i < n + 1) : v[i] = v[0] := by
  induction i with
  | zero => rfl
  | succ i ih =>
    have := Vector.ext_iff.mp h i (by omega)
    grind

end Vector
