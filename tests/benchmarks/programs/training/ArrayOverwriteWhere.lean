/-! Overwriting the entries that pass a test, on lists, arrays and vectors. -/

variable {α β : Type} {p q : α → Bool} {v w a : α} {n m i : Nat}

def List.censor (p : α → Bool) (v : α) : List α → List α
  | [] => []
  | x :: l => (if p x then v else x) :: censor p v l

def Array.censor (p : α → Bool) (v : α) (xs : Array α) : Array α :=
  xs.foldl (fun acc x => acc.push (if p x then v else x)) #[]

def Array.censorM {M : Type → Type} [Monad M] (p : α → M Bool) (v : α) (xs : Array α) :
    M (Array α) :=
  xs.mapM fun x => do return if (← p x) then v else x

namespace List

@[simp] theorem length_censor {l : List α} : (l.censor p v).length = l.length := by
  induction l <;> simp_all [censor]

theorem censor_eq_map (l : List α) : l.censor p v = l.map fun x => if p x then v else x := by
  induction l <;> simp_all [censor]

@[simp] theorem censor_append (l r : List α) :
    (l ++ r).censor p v = l.censor p v ++ r.censor p v := by
  simp [censor_eq_map]

theorem censor_eq_self {l : List α} (h : ∀ x ∈ l, p x = false) : l.censor p v = l := by
  induction l <;> grind [censor]

theorem countP_censor (l : List α) (h : p v = false) : (l.censor p v).countP p = 0 := by
  induction l <;> grind [censor]

theorem filter_not_censor (l : List α) (h : p v) :
    (l.censor p v).filter (!p ·) = l.filter (!p ·) := by
  fun_induction censor p v l <;> grind

end List

namespace Array

variable {xs ys : Array α}

theorem censor_eq_map (xs : Array α) : xs.censor p v = xs.map fun x => if p x then v else x := by
  unfold censor
  simp

@[simp, grind =] theorem toList_censor : (xs.censor p v).toList = xs.toList.censor p v := by
  rw [censor_eq_map, List.censor_eq_map]
  simp

@[simp] theorem _root_.List.censor_toArray (l : List α) :
    l.toArray.censor p v = (l.censor p v).toArray := by
  apply ext'
  simp

@[simp, grind =] theorem size_censor : (xs.censor p v).size = xs.size := by
  cases xs
  simp

@[simp, grind =] theorem getElem_censor (h : i < (xs.censor p v).size) :
    (xs.censor p v)[i] = if p (xs[i]'(by simpa using h)) then v else xs[i]'(by simpa using h) := by
  simp [censor_eq_map]

theorem getElem?_censor : (xs.censor p v)[i]? = xs[i]?.map fun x => if p x then v else x := by
  by_cases h : i < xs.size <;> simp [h]

@[simp] theorem censor_empty : (#[] : Array α).censor p v = #[] := by
  rfl

theorem censor_push_of_pos (h : p a) : (xs.push a).censor p v = (xs.censor p v).push v := by
  simp [censor_eq_map, h]

@[simp] theorem censor_append : (xs ++ ys).censor p v = xs.censor p v ++ ys.censor p v := by
  rcases xs with ⟨l⟩
  rcases ys with ⟨r⟩
  simp

theorem censor_reverse : xs.reverse.censor p v = (xs.censor p v).reverse := by
  ext i h₁ h₂ <;> simp

theorem censor_extract (s e : Nat) : (xs.extract s e).censor p v = (xs.censor p v).extract s e := by
  ext i h₁ h₂ <;> simp

theorem censor_pop : xs.pop.censor p v = (xs.censor p v).pop := by
  ext <;> simp

theorem censor_idem : (xs.censor p v).censor p v = xs.censor p v := by
  ext i h₁ h₂
  · simp
  · grind

theorem censor_censor : (xs.censor p v).censor q v = xs.censor (fun x => p x || q x) v := by
  apply ext <;> grind

theorem censor_comm : (xs.censor p v).censor q v = (xs.censor q v).censor p v := by
  rw [censor_censor, censor_censor]
  simp [Bool.or_comm]

theorem mem_censor : a ∈ xs.censor p v ↔ (a ∈ xs ∧ p a = false) ∨ (a = v ∧ ∃ x ∈ xs, p x) := by
  rw [censor_eq_map, mem_map]
  constructor
  · rintro ⟨x, hx, rfl⟩
    grind
  · rintro (⟨h, hp⟩ | ⟨rfl, x, hx, hp⟩)
    · exact ⟨a, h, by simp [hp]⟩
    · exact ⟨x, hx, by simp [hp]⟩

theorem censor_eq_self (h : ∀ x ∈ xs, p x = false) : xs.censor p v = xs := by
  rcases xs with ⟨l⟩
  simpa using List.censor_eq_self (by simpa using h)

theorem censor_eq_replicate (h : ∀ x ∈ xs, p x) : xs.censor p v = replicate xs.size v := by
  ext i h₁ h₂
  · simp
  · simp [h]

theorem countP_censor (h : p v = false) : (xs.censor p v).countP p = 0 := by
  rw [← countP_toList, toList_censor]
  exact List.countP_censor _ h

theorem censor_map (f : β → α) (zs : Array β) (b : β) :
    (zs.map f).censor p (f b) = (zs.censor (p ∘ f) b).map f := by
  ext <;> grind

@[simp] theorem censor_eq_empty_iff : xs.censor p v = #[] ↔ xs = #[] := by
  rw [← size_eq_zero_iff, size_censor, size_eq_zero_iff]

@[simp] theorem censorM_pure {M : Type → Type} [Monad M] [LawfulMonad M] :
    xs.censorM (M := M) (fun x => pure (p x)) v = pure (xs.censor p v) := by
  simp [censorM, censor_eq_map]

theorem idRun_censorM (f : α → Id Bool) :
    (xs.censorM f v).run = xs.censor (fun x => (f x).run) v := by
  rw [censor_eq_map]
  simp [censorM]

end Array

namespace Vector

def censor (p : α → Bool) (v : α) (xs : Vector α n) : Vector α n :=
  ⟨xs.toArray.censor p v, by simp⟩

variable {xs : Vector α n} {ys : Vector α m}

@[simp] theorem toArray_censor : (xs.censor p v).toArray = xs.toArray.censor p v := by
  rfl

@[simp] theorem censor_mk (as : Array α) (h : as.size = n) :
    (mk as h).censor p v = mk (as.censor p v) (by simpa using h) := by
  rfl

theorem toList_censor : (xs.censor p v).toList = xs.toList.censor p v := by
  rcases xs with ⟨as, rfl⟩
  simp

@[simp, grind =] theorem getElem_censor (h : i < n) :
    (xs.censor p v)[i] = if p xs[i] then v else xs[i] := by
  rcases xs with ⟨as, rfl⟩
  exact Array.getElem_censor _

theorem censor_append : (xs ++ ys).censor p v = xs.censor p v ++ ys.censor p v := by
  rcases xs with ⟨as, rfl⟩
  rcases ys with ⟨bs, rfl⟩
  simp

theorem censor_reverse : xs.reverse.censor p v = (xs.censor p v).reverse := by
  rcases xs with ⟨as, rfl⟩
  simp [Array.censor_reverse]

theorem censor_set (h : i < n) (hp : p a) : (xs.set i a).censor p v = (xs.censor p v).set i v := by
  ext j hj
  grind

theorem censor_swap {j : Nat} (hi : i < n) (hj : j < n) :
    (xs.swap i j).censor p v = (xs.censor p v).swap i j := by
  ext k hk
  grind

theorem censor_eq_self_iff : xs.censor p v = xs ↔ ∀ i (h : i < n), p xs[i] → xs[i] = v := by
  rw [Vector.ext_iff]
  grind

theorem mem_censor_of_neg (h : a ∈ xs) (hp : p a = false) : a ∈ xs.censor p v := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  rw [mem_iff_getElem]
  refine ⟨i, hi, ?_⟩
  simp [hp]

theorem censor_idem : (xs.censor p v).censor p v = xs.censor p v := by
  rw [← toArray_inj]
  simpa using Array.censor_idem

theorem censor_push_of_neg (h : p a = false) : (xs.push a).censor p v = (xs.censor p v).push a := by
  ext i hi
  grind

theorem censor_cast (h : n = m) : (xs.cast h).censor p v = (xs.censor p v).cast h := by
  subst h
  simp

theorem countP_censor (h : p v = false) : (xs.censor p v).countP p = 0 := by
  rcases xs with ⟨as, rfl⟩
  exact Array.countP_censor h

theorem censor_replicate (h : p a) : (replicate n a).censor p v = replicate n v := by
  ext
  simp [h]

theorem censor_censor_of_pos (h : p v) : (xs.censor p v).censor p w = xs.censor p w := by
  ext i hi
  grind

end Vector
