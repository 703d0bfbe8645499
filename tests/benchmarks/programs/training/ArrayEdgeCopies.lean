/-! Framing a sequence between two entries, removing the frame, and appending a reflection. -/

variable {α β : Type} {a b c x : α} {n i : Nat}

def List.enclose (a b : α) (l : List α) : List α := a :: (l ++ [b])

def List.interior (l : List α) : List α := l.tail.dropLast

def List.reflected : List α → List α
  | [] => []
  | x :: l => enclose x x (reflected l)

namespace List

@[simp] theorem length_enclose (l : List α) : (enclose a b l).length = l.length + 2 := by
  simp [enclose]

@[simp] theorem interior_enclose (l : List α) : (enclose a b l).interior = l := by
  simp [enclose, interior]

theorem reflected_eq (l : List α) : l.reflected = l ++ l.reverse := by
  induction l <;> simp_all [reflected, enclose]

theorem exists_enclose {l : List α} (h : 2 ≤ l.length) : ∃ a b r, l = enclose a b r := by
  cases l with
  | nil => simp at h
  | cons a t =>
    rcases eq_nil_or_concat t with rfl | ⟨r, b, rfl⟩
    · simp at h
    · exact ⟨a, b, r, by simp [enclose]⟩

theorem interior_sublist (l : List α) : l.interior.Sublist l := by
  unfold interior
  exact (dropLast_sublist _).trans (tail_sublist l)

theorem sum_reflected (l : List Nat) : l.reflected.sum = 2 * l.sum := by
  induction l <;> grind [reflected, enclose]

end List

namespace Array

def enclose (a b : α) (xs : Array α) : Array α := (#[a] ++ xs).push b

def interior (xs : Array α) : Array α := xs.extract 1 (xs.size - 1)

def reflected (xs : Array α) : Array α := xs ++ xs.reverse

variable {xs ys : Array α}

@[simp, grind =] theorem size_enclose : (enclose a b xs).size = xs.size + 2 := by
  simp [enclose]
  omega

@[simp, grind =] theorem size_interior : xs.interior.size = xs.size - 2 := by
  simp [interior]
  omega

@[simp, grind =] theorem size_reflected : xs.reflected.size = xs.size + xs.size := by
  simp [reflected]

@[simp] theorem toList_enclose : (enclose a b xs).toList = xs.toList.enclose a b := by
  simp [enclose, List.enclose]

@[simp, grind =] theorem getElem_interior (h : i < xs.interior.size) :
    xs.interior[i] = xs[i + 1]'(by grind) := by
  simp [interior, Nat.add_comm]

@[simp] theorem toList_interior : xs.interior.toList = xs.toList.interior := by
  apply List.ext_getElem
  · simp [List.interior]
    omega
  · simp [List.interior]

@[simp] theorem toList_reflected : xs.reflected.toList = xs.toList.reflected := by
  rw [List.reflected_eq]
  simp [reflected]

@[simp] theorem interior_enclose : (enclose a b xs).interior = xs := by
  apply ext'
  simp

theorem getElem?_enclose_succ (h : i < xs.size) : (enclose a b xs)[i + 1]? = xs[i]? := by
  unfold enclose
  grind

@[simp] theorem mem_enclose : x ∈ enclose a b xs ↔ x = a ∨ x ∈ xs ∨ x = b := by
  grind [enclose]

theorem reverse_enclose : (enclose a b xs).reverse = enclose b a xs.reverse := by
  rw [← toList_inj]
  simp [List.enclose]

theorem map_enclose (f : α → β) : (enclose a b xs).map f = enclose (f a) (f b) (xs.map f) := by
  simp [enclose]

theorem enclose_inj (h : enclose a b xs = enclose c x ys) : xs = ys := by
  have := congrArg interior h
  simpa using this

theorem exists_enclose (h : 2 ≤ xs.size) : ∃ a b ys, xs = enclose a b ys := by
  obtain ⟨a, b, r, hr⟩ := List.exists_enclose (l := xs.toList) (by simpa)
  refine ⟨a, b, r.toArray, ?_⟩
  apply ext'
  simpa using hr

theorem interior_reverse : xs.reverse.interior = xs.interior.reverse := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_interior, getElem_reverse]
    congr 1
    grind

theorem interior_map (f : α → β) : (xs.map f).interior = xs.interior.map f := by
  ext <;> simp

theorem mem_of_mem_interior (h : x ∈ xs.interior) : x ∈ xs := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  simp

theorem interior_eq_empty_iff : xs.interior = #[] ↔ xs.size ≤ 2 := by
  rw [← size_eq_zero_iff]
  grind

theorem countP_interior_le (p : α → Bool) : xs.interior.countP p ≤ xs.countP p := by
  rw [← countP_toList, ← countP_toList, toList_interior]
  exact (List.interior_sublist _).countP_le

@[simp] theorem reverse_reflected : xs.reflected.reverse = xs.reflected := by
  simp [reflected]

@[simp] theorem mem_reflected : x ∈ xs.reflected ↔ x ∈ xs := by
  simp [reflected]

theorem extract_reflected : xs.reflected.extract 0 xs.size = xs := by
  unfold reflected
  ext i h₁ h₂ <;> grind

theorem reflected_inj (h : xs.reflected = ys.reflected) : xs = ys := by
  have hs : xs.size = ys.size := by
    have := congrArg size h
    grind
  rw [← extract_reflected (xs := xs), h, hs, extract_reflected]

theorem reflected_singleton_append : (#[a] ++ xs).reflected = enclose a a xs.reflected := by
  apply ext'
  simp [List.reflected]

theorem filter_reflected (p : α → Bool) : xs.reflected.filter p = (xs.filter p).reflected := by
  apply ext'
  simp only [toList_filter, toList_reflected]
  simp [List.reflected_eq]

theorem sum_reflected (ns : Array Nat) : ns.reflected.sum = 2 * ns.sum := by
  rw [← sum_toList, toList_reflected, List.sum_reflected, sum_toList]

end Array

namespace Vector

def enclose (a b : α) (v : Vector α n) : Vector α (n + 2) := ⟨v.toArray.enclose a b, by simp⟩

def interior (v : Vector α (n + 2)) : Vector α n := ⟨v.toArray.interior, by simp⟩

def reflected (v : Vector α n) : Vector α (n + n) := v ++ v.reverse

variable {v w : Vector α n} {u : Vector α (n + 2)}

@[simp] theorem toArray_enclose : (v.enclose a b).toArray = v.toArray.enclose a b := by
  rfl

@[simp] theorem toArray_interior : u.interior.toArray = u.toArray.interior := by
  rfl

@[simp] theorem toArray_reflected : v.reflected.toArray = v.toArray.reflected := by
  simp [reflected, Array.reflected]

@[simp, grind =] theorem getElem_interior (h : i < n) : u.interior[i] = u[i + 1] := by
  cases u
  simp [interior]

@[simp] theorem interior_enclose : (v.enclose a b).interior = v := by
  rw [← toArray_inj]
  simp

theorem getElem_enclose_succ (h : i < n) : (v.enclose a b)[i + 1] = v[i] := by
  rw [← getElem_interior h, interior_enclose]

theorem mem_enclose : x ∈ v.enclose a b ↔ x = a ∨ x ∈ v ∨ x = b := by
  rw [← mem_toArray_iff, toArray_enclose]
  simp

theorem interior_set_zero : (u.set 0 a).interior = u.interior := by
  ext i hi
  simp

theorem interior_set_succ (h : i < n) : (u.set (i + 1) a).interior = u.interior.set i a := by
  ext j hj
  grind

theorem ext_interior {t : Vector α (n + 2)} (h0 : u[0] = t[0]) (h1 : u[n + 1] = t[n + 1])
    (h : u.interior = t.interior) : u = t := by
  ext i hi
  rcases i with _ | i
  · exact h0
  · by_cases hn : i < n
    · simpa using Vector.ext_iff.mp h i hn
    · grind

theorem reflected_inj : v.reflected = w.reflected ↔ v = w := by
  refine ⟨fun h => ?_, fun h => by rw [h]⟩
  rw [← toArray_inj] at h ⊢
  apply Array.reflected_inj
  simpa using h

theorem getElem_reflected_add (h : i < n) : v.reflected[n + i] = v[n - 1 - i] := by
  unfold reflected
  grind

end Vector
