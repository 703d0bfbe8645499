/-! Applying a function from an index onwards, purely or with effects. -/

variable {α β : Type} {f g : α → α} {a : α} {n m k j i : Nat}

namespace List

def mapPast (f : α → α) : Nat → List α → List α
  | _, [] => []
  | 0, x :: l => f x :: mapPast f 0 l
  | k + 1, x :: l => x :: mapPast f k l

def mapPastM {M : Type → Type} [Monad M] (f : α → M α) : Nat → List α → M (List α)
  | _, [] => pure []
  | 0, x :: l => do return (← f x) :: (← mapPastM f 0 l)
  | k + 1, x :: l => do return x :: (← mapPastM f k l)

variable {l r : List α} {M : Type → Type} [Monad M] [LawfulMonad M]

@[simp, grind =] theorem length_mapPast : (l.mapPast f k).length = l.length := by
  fun_induction mapPast f k l <;> simp_all

@[simp] theorem mapPast_zero : l.mapPast f 0 = l.map f := by
  induction l <;> simp_all [mapPast]

theorem mapPast_eq : l.mapPast f k = l.take k ++ (l.drop k).map f := by
  fun_induction mapPast f k l <;> simp_all

theorem getElem?_mapPast : (l.mapPast f k)[i]? = l[i]?.map fun x => if k ≤ i then f x else x := by
  fun_induction mapPast f k l generalizing i <;> cases i <;> simp_all

theorem mapPast_append : (l ++ r).mapPast f k = l.mapPast f k ++ r.mapPast f (k - l.length) := by
  fun_induction mapPast f k l <;> simp_all [mapPast]

theorem sum_mapPast_succ (l : List Nat) : (l.mapPast (· + 1) k).sum = l.sum + (l.length - k) := by
  fun_induction mapPast (· + 1) k l <;> grind

theorem mapPastM_pure : l.mapPastM (M := M) (fun x => pure (f x)) k = pure (l.mapPast f k) := by
  fun_induction mapPast f k l <;> simp_all [mapPastM]

theorem mapPastM_zero (c : α → M α) : l.mapPastM c 0 = l.mapM c := by
  induction l <;> simp_all [mapPastM]

theorem mapPastM_of_le (c : α → M α) (h : l.length ≤ k) : l.mapPastM c k = pure l := by
  induction l generalizing k with
  | nil => simp [mapPastM]
  | cons x l ih => cases k <;> simp_all [mapPastM]

theorem idRun_mapPastM (c : α → Id α) :
    (l.mapPastM c k).run = l.mapPast (fun x => (c x).run) k := by
  induction l generalizing k <;> cases k <;> simp_all [mapPastM, mapPast]

end List

namespace Array

def mapPast (f : α → α) (k : Nat) (xs : Array α) : Array α :=
  xs.mapIdx fun i x => if k ≤ i then f x else x

def mapPastLoop (f : α → α) (k : Nat) (xs : Array α) : Array α :=
  if h : k < xs.size then mapPastLoop f (k + 1) (xs.set k (f xs[k])) else xs
termination_by xs.size - k

variable {xs ys : Array α}

@[simp, grind =] theorem size_mapPast : (xs.mapPast f k).size = xs.size := by
  simp [mapPast]

@[simp, grind =] theorem getElem_mapPast (h : i < (xs.mapPast f k).size) :
    (xs.mapPast f k)[i] = if k ≤ i then f (xs[i]'(by grind)) else xs[i]'(by grind) := by
  simp [mapPast]

@[simp] theorem toList_mapPast : (xs.mapPast f k).toList = xs.toList.mapPast f k := by
  apply List.ext_getElem?
  intro i
  simp [List.getElem?_mapPast, mapPast]

theorem mapPast_toArray (l : List α) : l.toArray.mapPast f k = (l.mapPast f k).toArray := by
  apply ext'
  simp

@[simp] theorem mapPast_zero : xs.mapPast f 0 = xs.map f := by
  ext <;> simp

theorem mapPast_of_le (h : xs.size ≤ k) : xs.mapPast f k = xs := by
  ext i h₁ h₂ <;> grind

theorem mapPast_step (h : k < xs.size) :
    (xs.set k (f xs[k])).mapPast f (k + 1) = xs.mapPast f k := by
  ext i h₁ h₂ <;> grind

theorem mapPastLoop_eq : xs.mapPastLoop f k = xs.mapPast f k := by
  fun_induction mapPastLoop f k xs with
  | case1 k xs h ih => rw [ih, mapPast_step]
  | case2 k xs h => rw [mapPast_of_le (by omega)]

theorem size_mapPastLoop : (xs.mapPastLoop f k).size = xs.size := by
  fun_induction mapPastLoop f k xs <;> simp_all

theorem mapPast_append :
    (xs ++ ys).mapPast f k = xs.mapPast f k ++ ys.mapPast f (k - xs.size) := by
  rw [← toList_inj]
  simp [List.mapPast_append]

theorem mapPast_push (h : k ≤ xs.size) : (xs.push a).mapPast f k = (xs.mapPast f k).push (f a) := by
  simp [mapPast, h]

theorem mapPast_mapPast : (xs.mapPast f k).mapPast g k = xs.mapPast (g ∘ f) k := by
  ext i h₁ h₂ <;> grind

theorem mapPast_comm (h : ∀ x, f (g x) = g (f x)) :
    (xs.mapPast f k).mapPast g j = (xs.mapPast g j).mapPast f k := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_mapPast]
    grind

theorem extract_mapPast (s e : Nat) :
    (xs.mapPast f k).extract s e = (xs.extract s e).mapPast f (k - s) := by
  ext i h₁ h₂
  · simp
  · simp only [getElem_mapPast, getElem_extract]
    grind

theorem pop_mapPast : (xs.mapPast f k).pop = xs.pop.mapPast f k := by
  ext <;> simp

theorem mapPast_id : xs.mapPast id k = xs := by
  ext <;> simp

theorem mapPast_cancel (h : ∀ x, g (f x) = x) : (xs.mapPast f k).mapPast g k = xs := by
  have : g ∘ f = id := funext h
  rw [mapPast_mapPast, this, mapPast_id]

theorem mem_of_mem_mapPast (h : a ∈ xs.mapPast f k) : ∃ x ∈ xs, a = x ∨ a = f x := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  refine ⟨xs[i]'(by simpa using hi), by simp, ?_⟩
  grind

theorem forall_mapPast (P : α → Prop) (hf : ∀ x, P x → P (f x)) (h : ∀ x ∈ xs, P x) :
    ∀ x ∈ xs.mapPast f k, P x := by
  intro x hx
  obtain ⟨y, hy, e⟩ := mem_of_mem_mapPast hx
  grind

theorem sum_mapPast_succ (ns : Array Nat) :
    (ns.mapPast (· + 1) k).sum = ns.sum + (ns.size - k) := by
  rcases ns with ⟨l⟩
  simp [mapPast_toArray, List.sum_mapPast_succ]

theorem map_mapPast_of_invariant (c : α → β) (h : ∀ x, c (f x) = c x) :
    (xs.mapPast f k).map c = xs.map c := by
  ext i h₁ h₂ <;> grind

end Array

namespace Vector

def mapPast (f : α → α) (k : Nat) (v : Vector α n) : Vector α n :=
  ⟨v.toArray.mapPastLoop f k, by simp [Array.size_mapPastLoop]⟩

variable {v w : Vector α n}

@[simp] theorem toArray_mapPast : (v.mapPast f k).toArray = v.toArray.mapPast f k := by
  exact Array.mapPastLoop_eq

@[simp, grind =] theorem getElem_mapPast (h : i < n) :
    (v.mapPast f k)[i] = if k ≤ i then f v[i] else v[i] := by
  rcases v with ⟨xs, rfl⟩
  simp [mapPast, Array.mapPastLoop_eq]

theorem toList_mapPast : (v.mapPast f k).toList = v.toList.mapPast f k := by
  rw [← toList_toArray, toArray_mapPast, Array.toList_mapPast]
  rfl

theorem mapPast_of_le (h : n ≤ k) : v.mapPast f k = v := by
  ext i hi
  grind

theorem mapPast_append (u : Vector α m) : (v ++ u).mapPast f n = v ++ u.map f := by
  rw [← toArray_inj]
  simp [Array.mapPast_append, Array.mapPast_of_le]

theorem mapPast_last {v : Vector α (n + 1)} : v.mapPast f n = v.set n (f v[n]) := by
  ext i hi
  grind

theorem mapPast_set_of_lt (h : i < n) (hk : i < k) :
    (v.set i a).mapPast f k = (v.mapPast f k).set i a := by
  ext j hj
  grind

theorem mapPast_injective (hf : ∀ x y, f x = f y → x = y) (h : v.mapPast f k = w.mapPast f k) :
    v = w := by
  ext i hi
  have := Vector.ext_iff.mp h i hi
  simp only [getElem_mapPast] at this
  split at this
  · exact hf _ _ this
  · exact this

theorem mapPast_eq_self_iff : v.mapPast f k = v ↔ ∀ i (h : i < n), k ≤ i → f v[i] = v[i] := by
  simp [Vector.ext_iff]

theorem mapPast_idem (h : ∀ x, f (f x) = f x) :
    (v.mapPast f k).mapPast f j = v.mapPast f (min k j) := by
  ext i hi
  grind

theorem mapPast_replicate :
    (replicate (n + m) a).mapPast f n = replicate n a ++ replicate m (f a) := by
  ext i hi
  grind

theorem mapPast_cancel (h : ∀ x, g (f x) = x) : (v.mapPast f k).mapPast g k = v := by
  apply toArray_inj.mp
  simp [Array.mapPast_cancel h]

end Vector
