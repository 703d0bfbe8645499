/-! Marking and counting the positions where two sequences differ. -/

variable {α β : Type} [DecidableEq α] [DecidableEq β] {a b : α} {n m i : Nat}

namespace List

def clashes : List α → List α → Nat
  | x :: l, y :: r => clashes l r + if x = y then 0 else 1
  | _, _ => 0

variable {l r s t : List α}

@[simp] theorem clashes_self : l.clashes l = 0 := by
  induction l <;> simp_all [clashes]

theorem clashes_comm : l.clashes r = r.clashes l := by
  induction l generalizing r <;> cases r <;> grind [clashes]

theorem clashes_le : l.clashes r ≤ l.length := by
  fun_induction clashes l r <;> grind

theorem eq_of_clashes (h : l.length = r.length) (e : l.clashes r = 0) : l = r := by
  induction l generalizing r <;> cases r <;> grind [clashes]

theorem clashes_append (h : l.length = r.length) :
    (l ++ s).clashes (r ++ t) = l.clashes r + s.clashes t := by
  induction l generalizing r with
  | nil => cases r <;> simp_all [clashes]
  | cons x l ih => cases r <;> grind [clashes]

theorem clashes_reverse (h : l.length = r.length) : l.reverse.clashes r.reverse = l.clashes r := by
  induction l generalizing r with
  | nil => simp [clashes]
  | cons x l ih =>
    cases r with
    | nil => simp at h
    | cons y r =>
      simp at h
      simp [clashes_append, h, ih, clashes]

theorem clashes_triangle (h : l.length = r.length) : l.clashes s ≤ l.clashes r + r.clashes s := by
  induction l generalizing r s with
  | nil => simp [clashes]
  | cons x l ih =>
    rcases r with _ | ⟨y, r⟩
    · simp at h
    · rcases s with _ | ⟨z, s⟩
      · simp [clashes]
      · have := @ih r s (by simpa using h)
        grind [clashes]

theorem clashes_set : (l.set i a).clashes l ≤ 1 := by
  induction l generalizing i <;> cases i <;> simp_all [clashes]
  grind

theorem clashes_map (f : α → β) : (l.map f).clashes (r.map f) ≤ l.clashes r := by
  induction l generalizing r <;> cases r <;> grind [clashes]

theorem count_zipWith_bne : (zipWith (· != ·) l r).count true = l.clashes r := by
  induction l generalizing r <;> cases r <;> simp_all [clashes, count_cons]

theorem clashes_replicate : l.clashes (replicate l.length a) + l.count a = l.length := by
  induction l with
  | nil => rfl
  | cons x l ih =>
    simp only [length_cons, replicate_succ, clashes]
    grind

end List

namespace Array

def clashMask (xs ys : Array α) : Array Bool := zipWith (· != ·) xs ys

def clashes (xs ys : Array α) : Nat := (xs.clashMask ys).count true

variable {xs ys zs ws : Array α}

@[simp, grind =] theorem size_clashMask : (xs.clashMask ys).size = min xs.size ys.size := by
  simp [clashMask]

@[simp, grind =] theorem getElem_clashMask (h : i < (xs.clashMask ys).size) :
    (xs.clashMask ys)[i] = (xs[i]'(by grind) != ys[i]'(by grind)) := by
  simp [clashMask]

theorem clashMask_comm : xs.clashMask ys = ys.clashMask xs := by
  ext i h₁ h₂ <;> grind

theorem clashMask_self : xs.clashMask xs = replicate xs.size false := by
  ext <;> simp

@[simp] theorem clashes_toArray (l r : List α) : l.toArray.clashes r.toArray = l.clashes r := by
  simp [clashes, clashMask, List.count_zipWith_bne]

theorem clashes_toList : xs.toList.clashes ys.toList = xs.clashes ys := by
  rw [← clashes_toArray]

@[simp] theorem clashes_self : xs.clashes xs = 0 := by
  cases xs
  simp

theorem clashes_comm : xs.clashes ys = ys.clashes xs := by
  unfold clashes
  rw [clashMask_comm]

theorem clashes_le : xs.clashes ys ≤ xs.size := by
  rw [← clashes_toList]
  exact List.clashes_le

theorem clashes_le_min : xs.clashes ys ≤ min xs.size ys.size := by
  have := clashes_le (xs := xs) (ys := ys)
  have := clashes_le (xs := ys) (ys := xs)
  have := clashes_comm (xs := xs) (ys := ys)
  omega

theorem eq_of_clashes (h : xs.size = ys.size) (e : xs.clashes ys = 0) : xs = ys := by
  apply ext'
  apply List.eq_of_clashes h
  rwa [clashes_toList]

theorem clashes_append (h : xs.size = ys.size) :
    (xs ++ zs).clashes (ys ++ ws) = xs.clashes ys + zs.clashes ws := by
  simp only [← clashes_toList, toList_append]
  exact List.clashes_append h

theorem clashes_push (h : xs.size = ys.size) :
    (xs.push a).clashes (ys.push b) = xs.clashes ys + if a = b then 0 else 1 := by
  rw [push_eq_append, push_eq_append, clashes_append h]
  simp [List.clashes]

theorem clashes_reverse (h : xs.size = ys.size) :
    xs.reverse.clashes ys.reverse = xs.clashes ys := by
  rcases xs with ⟨l⟩
  rcases ys with ⟨r⟩
  simpa using List.clashes_reverse h

theorem clashes_triangle (h : xs.size = ys.size) :
    xs.clashes zs ≤ xs.clashes ys + ys.clashes zs := by
  simp only [← clashes_toList]
  exact List.clashes_triangle h

theorem clashes_set (h : i < xs.size) : (xs.set i a).clashes xs ≤ 1 := by
  rcases xs with ⟨l⟩
  simpa using List.clashes_set

theorem clashes_map (f : α → β) : (xs.map f).clashes (ys.map f) ≤ xs.clashes ys := by
  cases xs
  cases ys
  simp [List.clashes_map]

theorem clashes_replicate : xs.clashes (replicate xs.size a) + xs.count a = xs.size := by
  rw [← clashes_toList]
  simpa using List.clashes_replicate (l := xs.toList) (a := a)

end Array

namespace Vector

def clashes (u v : Vector α n) : Nat := u.toArray.clashes v.toArray

def Near (k : Nat) (u v : Vector α n) : Prop := u.clashes v ≤ k

variable {u v w : Vector α n}

@[simp] theorem clashes_self : u.clashes u = 0 := by
  simp [clashes]

theorem clashes_comm : u.clashes v = v.clashes u := by
  exact Array.clashes_comm

theorem clashes_le : u.clashes v ≤ n := by
  rcases u with ⟨xs, rfl⟩
  exact Array.clashes_le

theorem clashes_eq_zero : u.clashes v = 0 ↔ u = v := by
  constructor
  · intro h
    rw [← toArray_inj]
    exact Array.eq_of_clashes (by simp) h
  · rintro rfl
    simp

theorem clashes_triangle (v : Vector α n) : u.clashes w ≤ u.clashes v + v.clashes w := by
  apply Array.clashes_triangle
  simp

theorem clashes_append (s t : Vector α m) :
    (u ++ s).clashes (v ++ t) = u.clashes v + s.clashes t := by
  simp [clashes, Array.clashes_append]

theorem clashes_reverse : u.reverse.clashes v.reverse = u.clashes v := by
  simp [clashes, Array.clashes_reverse]

theorem near_zero : Near 0 u v ↔ u = v := by
  simp [Near, clashes_eq_zero]

theorem near_symm (h : Near i u v) : Near i v u := by
  rwa [Near, clashes_comm]

theorem near_trans (h₁ : Near i u v) (h₂ : Near m v w) : Near (i + m) u w := by
  have := clashes_triangle (u := u) (w := w) v
  grind [Near]

theorem near_set (h : i < n) : Near 1 (u.set i a) u := by
  rcases u with ⟨xs, rfl⟩
  exact Array.clashes_set h

theorem near_set_set (hi : i < n) (hm : m < n) : Near 2 ((u.set i a).set m b) u := by
  exact near_trans (near_set hm) (near_set hi)

theorem near_map (f : α → β) (h : Near i u v) : Near i (u.map f) (v.map f) := by
  refine Nat.le_trans ?_ h
  simpa [clashes] using Array.clashes_map f

theorem near_unique (h₁ : Near i w u) (h₂ : Near i w v) : u.clashes v ≤ 2 * i := by
  have := near_trans (near_symm h₁) h₂
  unfold Near at this
  omega

theorem near_push (h : Near i u v) : Near (i + 1) (u.push a) (v.push b) := by
  simp only [Near, clashes, toArray_push] at h ⊢
  rw [Array.clashes_push (by simp)]
  split <;> omega

end Vector
