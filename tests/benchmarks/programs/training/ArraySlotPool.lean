/-! A pool of optional slots in an array, with first-fit allocation, release and sweeping. -/

structure SlotPool (α : Type) where
  slots : Array (Option α)

namespace SlotPool

def read (p : SlotPool α) (i : Nat) : Option α := p.slots[i]?.join

def capacity (p : SlotPool α) : Nat := p.slots.size

def vacancy (p : SlotPool α) (i : Nat := 0) : Nat :=
  if h : i < p.slots.size then if p.slots[i].isSome then p.vacancy (i + 1) else i else p.slots.size
termination_by p.slots.size - i

def store (p : SlotPool α) (x : α) : SlotPool α :=
  if h : p.vacancy < p.slots.size then ⟨p.slots.set p.vacancy (some x)⟩ else ⟨p.slots.push (some x)⟩

def release (p : SlotPool α) (i : Nat) : SlotPool α := ⟨p.slots.setIfInBounds i none⟩

def update (p : SlotPool α) (i : Nat) (f : α → α) : SlotPool α := ⟨p.slots.modify i (·.map f)⟩

def sweep (p : SlotPool α) (keep : Nat → Bool) : Nat → SlotPool α
  | 0 => p
  | n + 1 => if keep n then p.sweep keep n else (p.release n).sweep keep n

def shrink (p : SlotPool α) : SlotPool α :=
  if h : 0 < p.slots.size ∧ (p.read (p.slots.size - 1)).isNone then shrink ⟨p.slots.pop⟩ else p
termination_by p.slots.size
decreasing_by simp; omega

def releaseAll (p : SlotPool α) (is : List Nat) : SlotPool α := is.foldl release p

def Holds (p : SlotPool α) (x : α) : Prop := ∃ i, p.read i = some x

def Extends (q p : SlotPool α) : Prop := ∀ i x, p.read i = some x → q.read i = some x

variable {α : Type} (p : SlotPool α)

theorem read_of_lt {i : Nat} (h : i < p.slots.size) : p.read i = p.slots[i] := by
  simp [read, h]

theorem read_of_ge {i : Nat} (h : p.capacity ≤ i) : p.read i = none := by
  unfold capacity at h
  simp [read, h]

theorem lt_capacity_of_read {i : Nat} {x : α} (h : p.read i = some x) : i < p.capacity := by
  false_or_by_contra
  rw [read_of_ge p (by omega)] at h
  contradiction

theorem ext_read {p q : SlotPool α} (hc : p.capacity = q.capacity)
    (h : ∀ i, p.read i = q.read i) : p = q := by
  suffices p.slots = q.slots by cases p; cases q; simp_all
  apply Array.ext hc
  intro i h₁ h₂
  rw [← read_of_lt, ← read_of_lt, h]

theorem holds_iff_mem {x : α} : p.Holds x ↔ some x ∈ p.slots := by
  simp [Holds, read, Array.mem_iff_getElem?, Option.join_eq_some_iff]

theorem vacancy_le (i : Nat) : p.vacancy i ≤ p.slots.size := by
  fun_induction vacancy p i <;> omega

theorem read_vacancy (i : Nat) : p.read (p.vacancy i) = none := by
  fun_induction vacancy p i with
  | case1 _ _ _ ih => exact ih
  | case2 i h hs =>
    rw [read_of_lt p h]
    simpa using hs
  | case3 => simp [read]

theorem occupied_below_vacancy {i k : Nat} (h₁ : i ≤ k) (h₂ : k < p.vacancy i) :
    (p.read k).isSome := by
  fun_induction vacancy p i <;> grind [read_of_lt]

theorem vacancy_least {k : Nat} (h : p.read k = none) : p.vacancy ≤ k := by
  apply Nat.le_of_not_lt
  intro hk
  simpa [h] using occupied_below_vacancy p (Nat.zero_le k) hk

theorem read_store (x : α) (i : Nat) :
    (p.store x).read i = if i = p.vacancy then some x else p.read i := by
  have := vacancy_le p 0
  unfold store read
  split <;> grind

theorem read_store_self (x : α) : (p.store x).read p.vacancy = some x := by
  simp [read_store]

theorem capacity_store (x : α) : (p.store x).capacity = max p.capacity (p.vacancy + 1) := by
  have := vacancy_le p 0
  grind [store, capacity]

theorem capacity_store_le (x : α) : (p.store x).capacity ≤ p.capacity + 1 := by
  unfold store
  split <;> simp [capacity]

theorem store_reuses {k : Nat} (hk : k < p.capacity) (h : p.read k = none) (x : α) :
    (p.store x).capacity = p.capacity := by
  have := vacancy_least p h
  rw [capacity_store]
  omega

theorem store_extends (x : α) : (p.store x).Extends p := by
  intro i y h
  have := read_vacancy p 0
  grind [read_store]

theorem holds_store (x y : α) : (p.store x).Holds y ↔ y = x ∨ p.Holds y := by
  constructor
  · rintro ⟨i, hi⟩
    rw [read_store] at hi
    split at hi
    · simp_all
    · exact Or.inr ⟨i, hi⟩
  · rintro (rfl | ⟨i, hi⟩)
    · exact ⟨_, read_store_self p y⟩
    · exact ⟨i, store_extends p x i y hi⟩

theorem vacancy_store (x : α) : p.vacancy < (p.store x).vacancy := by
  have h := read_vacancy (p.store x) 0
  rw [read_store] at h
  split at h
  · contradiction
  · have := vacancy_least p h
    omega

@[simp] theorem capacity_release (i : Nat) : (p.release i).capacity = p.capacity := by
  simp [release, capacity]

theorem read_release (i k : Nat) : (p.release i).read k = if k = i then none else p.read k := by
  simp only [release, read, Array.getElem?_setIfInBounds]
  grind

theorem release_comm (i j : Nat) : (p.release i).release j = (p.release j).release i := by
  apply ext_read
  · simp
  · grind [read_release]

theorem release_vacant {i : Nat} (h : p.read i = none) : p.release i = p := by
  refine ext_read (by simp) fun k => ?_
  rw [read_release]
  split <;> simp_all

theorem release_twice (i : Nat) : (p.release i).release i = p.release i := by
  apply release_vacant
  simp [read_release]

theorem extends_release (i : Nat) : p.Extends (p.release i) := by
  grind [Extends, read_release]

theorem vacancy_release (i : Nat) : (p.release i).vacancy ≤ i := by
  apply vacancy_least
  simp [read_release]

theorem release_store (x : α) (h : p.vacancy < p.capacity) :
    (p.store x).release p.vacancy = p := by
  apply ext_read
  · rw [capacity_release, capacity_store]
    omega
  · intro k
    grind [read_release, read_store, read_vacancy]

theorem read_update (i k : Nat) (f : α → α) :
    (p.update i f).read k = if i = k then (p.read k).map f else p.read k := by
  simp only [update, read, Array.getElem?_modify]
  split
  · cases p.slots[k]? <;> simp
  · rfl

theorem capacity_update (i : Nat) (f : α → α) : (p.update i f).capacity = p.capacity := by
  simp [update, capacity]

theorem update_update (i : Nat) (f g : α → α) :
    (p.update i f).update i g = p.update i (g ∘ f) := by
  apply ext_read
  · simp [capacity_update]
  · intro k
    by_cases h : i = k <;> simp [read_update, h]

theorem release_update (i : Nat) (f : α → α) : (p.update i f).release i = p.release i := by
  apply ext_read <;> grind [capacity_update, capacity_release, read_release, read_update]

theorem vacancy_update (i : Nat) (f : α → α) : (p.update i f).vacancy = p.vacancy := by
  apply Nat.le_antisymm
  · apply vacancy_least
    simp [read_update, read_vacancy]
  · apply vacancy_least
    have := read_vacancy (p.update i f) 0
    rw [read_update] at this
    split at this <;> simpa using this

theorem capacity_sweep (keep : Nat → Bool) (n : Nat) : (p.sweep keep n).capacity = p.capacity := by
  induction n generalizing p <;> grind [sweep, capacity_release]

theorem read_sweep (keep : Nat → Bool) (n k : Nat) :
    (p.sweep keep n).read k = if k < n ∧ keep k = false then none else p.read k := by
  induction n generalizing p with
  | zero => simp [sweep]
  | succ n ih =>
    unfold sweep
    split <;> grind [read_release]

theorem sweep_keep_all (n : Nat) : p.sweep (fun _ => true) n = p := by
  induction n <;> simp_all [sweep]

theorem sweep_sweep (f g : Nat → Bool) (n : Nat) :
    (p.sweep f n).sweep g n = p.sweep (fun i => f i && g i) n := by
  apply ext_read
  · simp [capacity_sweep]
  · intro k
    simp only [read_sweep]
    grind

theorem kept_of_read_sweep {keep : Nat → Bool} {k : Nat} {x : α}
    (h : (p.sweep keep p.capacity).read k = some x) : keep k := by
  have hk := lt_capacity_of_read _ h
  rw [capacity_sweep] at hk
  grind [read_sweep]

theorem capacity_shrink : p.shrink.capacity ≤ p.capacity := by
  fun_induction shrink p <;> grind [capacity]

theorem shrink_shrink : p.shrink.shrink = p.shrink := by
  fun_induction shrink p with
  | case1 p h ih => exact ih
  | case2 p h => rw [shrink, dif_neg h]

theorem read_releaseAll (is : List Nat) (k : Nat) :
    (p.releaseAll is).read k = if k ∈ is then none else p.read k := by
  unfold releaseAll
  induction is generalizing p with
  | nil => simp
  | cons i is ih =>
    rw [List.foldl_cons, ih]
    grind [read_release]

theorem capacity_releaseAll (is : List Nat) : (p.releaseAll is).capacity = p.capacity := by
  induction is generalizing p <;> simp_all [releaseAll]

theorem releaseAll_perm {is js : List Nat} (h : is.Perm js) :
    p.releaseAll is = p.releaseAll js := by
  apply ext_read
  · simp [capacity_releaseAll]
  · simp [read_releaseAll, h.mem_iff]

theorem Extends.trans {p q r : SlotPool α} (h₁ : r.Extends q) (h₂ : q.Extends p) : r.Extends p := by
  intro i x h
  exact h₁ i x (h₂ i x h)

theorem Extends.vacancy_ge {p q : SlotPool α} (h : q.Extends p) : p.vacancy ≤ q.vacancy := by
  apply vacancy_least
  cases e : p.read q.vacancy with
  | none => rfl
  | some x => simpa [read_vacancy] using h _ x e

theorem foldl_store_extends (xs : Array α) : (xs.foldl store p).Extends p := by
  apply Array.foldl_induction (motive := fun _ (q : SlotPool α) => q.Extends p)
  · simp [Extends]
  · intro i q h
    exact (store_extends q _).trans h

end SlotPool
