/-! The last entry that passes a test, and the count of passing entries at the end. -/

variable {α β : Type} {p q : α → Bool} {a b : α} {n m : Nat}

namespace List

def lastHit (p : α → Bool) : List α → Option α
  | [] => none
  | x :: l => (lastHit p l).or (if p x then some x else none)

def endStreak (p : α → Bool) (l : List α) : Nat := (l.reverse.takeWhile p).length

variable {l r : List α}

theorem lastHit_append : (l ++ r).lastHit p = (r.lastHit p).or (l.lastHit p) := by
  induction l <;> simp_all [lastHit, Option.or_assoc]

theorem lastHit_eq_find? : l.lastHit p = l.reverse.find? p := by
  induction l <;> simp_all [lastHit]

theorem lastHit_eq_none : l.lastHit p = none ↔ ∀ x ∈ l, p x = false := by
  rw [lastHit_eq_find?]
  simp

theorem lastHit_spec (h : l.lastHit p = some a) : a ∈ l ∧ p a := by
  rw [lastHit_eq_find?] at h
  exact ⟨by simpa using mem_of_find?_eq_some h, find?_some h⟩

theorem foldl_lastHit (o : Option α) :
    l.foldl (fun o x => if p x then some x else o) o = (l.lastHit p).or o := by
  induction l generalizing o with
  | nil => simp [lastHit]
  | cons x l ih => by_cases h : p x <;> simp [lastHit, ih, h]

theorem endStreak_concat : (l ++ [a]).endStreak p = if p a then l.endStreak p + 1 else 0 := by
  by_cases h : p a <;> simp [endStreak, h]

theorem endStreak_le : l.endStreak p ≤ l.length := by
  have := (takeWhile_sublist (l := l.reverse) p).length_le
  simpa [endStreak] using this

theorem endStreak_le_countP : l.endStreak p ≤ l.countP p := by
  rw [endStreak, ← countP_reverse]
  induction l.reverse <;> grind [takeWhile]

theorem endStreak_mono (h : ∀ x, p x → q x) : l.endStreak p ≤ l.endStreak q := by
  unfold endStreak
  induction l.reverse <;> grind [takeWhile]

theorem foldl_endStreak : l.foldl (fun k x => if p x then k + 1 else 0) 0 = l.endStreak p := by
  rw [endStreak, ← foldr_reverse]
  induction l.reverse <;> grind [takeWhile]

end List

namespace Array

def lastHit (p : α → Bool) (xs : Array α) : Option α :=
  xs.foldl (fun o x => if p x then some x else o) none

def endStreak (p : α → Bool) (xs : Array α) : Nat :=
  xs.foldl (fun k x => if p x then k + 1 else 0) 0

variable {xs ys : Array α}

@[simp] theorem lastHit_toArray (l : List α) : l.toArray.lastHit p = l.lastHit p := by
  simp [lastHit, List.foldl_lastHit]

theorem lastHit_toList : xs.toList.lastHit p = xs.lastHit p := by
  cases xs
  simp

@[grind =] theorem lastHit_push : (xs.push a).lastHit p = if p a then some a else xs.lastHit p := by
  simp [lastHit]

theorem lastHit_append : (xs ++ ys).lastHit p = (ys.lastHit p).or (xs.lastHit p) := by
  simp only [← lastHit_toList, toList_append]
  exact List.lastHit_append

theorem lastHit_reverse : xs.reverse.lastHit p = xs.find? p := by
  rcases xs with ⟨l⟩
  simp [List.lastHit_eq_find?]

theorem lastHit_eq_none : xs.lastHit p = none ↔ ∀ x ∈ xs, p x = false := by
  rw [← lastHit_toList, List.lastHit_eq_none]
  simp

theorem lastHit_spec (h : xs.lastHit p = some a) : a ∈ xs ∧ p a := by
  rw [← lastHit_toList] at h
  simpa using List.lastHit_spec h

theorem exists_lastHit (h : a ∈ xs) (hp : p a) : ∃ b, xs.lastHit p = some b := by
  cases e : xs.lastHit p with
  | none =>
    rw [lastHit_eq_none] at e
    grind
  | some b => exact ⟨b, rfl⟩

theorem lastHit_unique (h : a ∈ xs) (hp : p a) (hu : ∀ x ∈ xs, p x → x = a) :
    xs.lastHit p = some a := by
  obtain ⟨b, hb⟩ := exists_lastHit h hp
  have := lastHit_spec hb
  grind

theorem lastHit_map (f : β → α) (zs : Array β) :
    (zs.map f).lastHit p = (zs.lastHit (p ∘ f)).map f := by
  rcases zs with ⟨l⟩
  simp [List.lastHit_eq_find?, ← List.map_reverse]

theorem lastHit_append_of_none (h : ∀ x ∈ ys, p x = false) :
    (xs ++ ys).lastHit p = xs.lastHit p := by
  rw [lastHit_append, lastHit_eq_none.mpr h]
  rfl

theorem lastHit_extract (h : (xs.extract n m).lastHit p = some a) : a ∈ xs := by
  obtain ⟨hm, -⟩ := lastHit_spec h
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem hm
  simp

theorem endStreak_toList : xs.toList.endStreak p = xs.endStreak p := by
  rw [← List.foldl_endStreak, foldl_toList, endStreak]

@[grind =] theorem endStreak_push :
    (xs.push a).endStreak p = if p a then xs.endStreak p + 1 else 0 := by
  simp [endStreak]

theorem endStreak_le : xs.endStreak p ≤ xs.size := by
  rw [← endStreak_toList]
  exact List.endStreak_le

theorem endStreak_le_countP : xs.endStreak p ≤ xs.countP p := by
  rw [← endStreak_toList, ← countP_toList]
  apply List.endStreak_le_countP

theorem endStreak_mono (h : ∀ x, p x → q x) : xs.endStreak p ≤ xs.endStreak q := by
  simp only [← endStreak_toList]
  exact List.endStreak_mono h

theorem endStreak_append_replicate (h : p a) :
    (xs ++ replicate n a).endStreak p = xs.endStreak p + n := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [replicate_succ, append_push, endStreak_push, ih]
    grind

theorem all_of_endStreak (h : xs.endStreak p = xs.size) : ∀ x ∈ xs, p x := by
  have h₁ := endStreak_le_countP (xs := xs) (p := p)
  have h₂ := countP_le_size (xs := xs) (p := p)
  apply countP_eq_size.mp
  omega

theorem lastHit_of_endStreak_pos (h : 0 < xs.endStreak p) : xs.lastHit p = xs.back? := by
  by_cases e : xs = #[]
  · simp [e, endStreak] at h
  · obtain ⟨ys, a, rfl⟩ := exists_push_of_ne_empty e
    grind

theorem endStreak_map (f : β → α) (zs : Array β) :
    (zs.map f).endStreak p = zs.endStreak (p ∘ f) := by
  simp only [← endStreak_toList, toList_map, List.endStreak]
  simp [← List.map_reverse, List.takeWhile_map]

end Array

namespace Vector

def lastHit (p : α → Bool) (v : Vector α n) : Option α := v.toArray.lastHit p

def endStreak (p : α → Bool) (v : Vector α n) : Nat := v.toArray.endStreak p

variable {v : Vector α n} {w : Vector α m}

@[simp] theorem lastHit_mk (xs : Array α) (h : xs.size = n) :
    (mk xs h).lastHit p = xs.lastHit p := by
  rfl

theorem lastHit_toList : v.toList.lastHit p = v.lastHit p := by
  cases v
  simp [Array.lastHit_toList]

theorem lastHit_push : (v.push a).lastHit p = if p a then some a else v.lastHit p := by
  simp [lastHit, Array.lastHit_push]

theorem lastHit_append : (v ++ w).lastHit p = (w.lastHit p).or (v.lastHit p) := by
  rcases v with ⟨xs, rfl⟩
  rcases w with ⟨ys, rfl⟩
  simp [Array.lastHit_append]

theorem lastHit_eq_none : v.lastHit p = none ↔ ∀ x ∈ v, p x = false := by
  rcases v with ⟨xs, rfl⟩
  simp [Array.lastHit_eq_none]

theorem index_of_lastHit (h : v.lastHit p = some a) : ∃ i, ∃ hi : i < n, v[i] = a := by
  have := (Array.lastHit_spec h).1
  rw [mem_toArray_iff] at this
  exact getElem_of_mem this

theorem lastHit_map (f : β → α) (u : Vector β n) :
    (u.map f).lastHit p = (u.lastHit (p ∘ f)).map f := by
  cases u
  simp [Array.lastHit_map]

theorem lastHit_set_ne_none (h : m < n) (hp : p a) : (v.set m a).lastHit p ≠ none := by
  intro e
  have := lastHit_eq_none.mp e a (mem_set h)
  simp_all

theorem endStreak_le : v.endStreak p ≤ n := by
  simpa [endStreak] using Array.endStreak_le (xs := v.toArray) (p := p)

theorem endStreak_push_of_neg (h : p a = false) : (v.push a).endStreak p = 0 := by
  simp [endStreak, Array.endStreak_push, h]

theorem endStreak_replicate (h : p a) : (replicate n a).endStreak p = n := by
  have e : (#[] : Array α).endStreak p = 0 := rfl
  simpa [endStreak, e] using Array.endStreak_append_replicate (xs := #[]) (n := n) h

theorem all_of_endStreak (h : v.endStreak p = n) (hm : m < n) : p v[m] := by
  rcases v with ⟨xs, rfl⟩
  apply Array.all_of_endStreak h
  simp

theorem endStreak_lt (h : m < n) (hp : p v[m] = false) : v.endStreak p < n := by
  refine Nat.lt_of_le_of_ne endStreak_le fun e => ?_
  simp [all_of_endStreak e h] at hp

theorem endStreak_eq_zero (h : v.lastHit p = none) : v.endStreak p = 0 := by
  have h₁ := Array.endStreak_le_countP (xs := v.toArray) (p := p)
  have h₂ : v.toArray.countP p = 0 := by
    simpa using lastHit_eq_none.mp h
  unfold endStreak
  omega

end Vector
