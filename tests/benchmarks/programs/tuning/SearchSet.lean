/-! Sets of integers as binary search trees. -/

inductive STree where
  | empty
  | node (lo : STree) (key : Int) (hi : STree)

open STree

def Has (x : Int) : STree → Prop
  | empty => False
  | node l k r => Has x l ∨ x = k ∨ Has x r

def Ordered : STree → Prop
  | empty => True
  | node l k r => Ordered l ∧ Ordered r ∧ (∀ x, Has x l → x < k) ∧ (∀ x, Has x r → k < x)

def search (x : Int) : STree → Bool
  | empty => false
  | node l k r => if x < k then search x l else if k < x then search x r else true

def add (x : Int) : STree → STree
  | empty => node empty x empty
  | node l k r =>
    if x < k then node (add x l) k r else if k < x then node l k (add x r) else node l k r

def keys : STree → List Int
  | empty => []
  | node l k r => keys l ++ k :: keys r

def build : List Int → STree
  | [] => empty
  | x :: xs => add x (build xs)

def least : STree → Option Int
  | empty => none
  | node l k _ => some ((least l).getD k)

def rotateRight : STree → STree
  | node (node a x b) y c => node a x (node b y c)
  | t => t

theorem addNotEmpty (x : Int) (t : STree) : add x t ≠ empty := by
  fun_cases add x t <;> simp

theorem hasAdd (x y : Int) (t : STree) : Has y (add x t) ↔ y = x ∨ Has y t := by
  induction t <;> grind [add, Has]

theorem addOrdered (x : Int) (t : STree) (h : Ordered t) : Ordered (add x t) := by
  induction t with
  | empty => simp [add, Ordered, Has]
  | node l k r ihl ihr =>
    obtain ⟨hl, hr, hlt, hgt⟩ := h
    unfold add
    split
    · refine ⟨ihl hl, hr, ?_, hgt⟩
      grind [hasAdd]
    · split
      · refine ⟨hl, ihr hr, hlt, ?_⟩
        grind [hasAdd]
      · exact ⟨hl, hr, hlt, hgt⟩

theorem searchSound (x : Int) (t : STree) (h : search x t = true) : Has x t := by
  fun_induction search x t <;> grind [Has]

theorem searchComplete (x : Int) (t : STree) (ho : Ordered t) (h : Has x t) : search x t = true := by
  induction t with
  | empty => exact h.elim
  | node l k r ihl ihr => grind [Ordered, Has, search]

theorem searchIff {x : Int} {t : STree} (ho : Ordered t) : search x t = true ↔ Has x t := by
  exact ⟨searchSound x t, searchComplete x t ho⟩

theorem searchAddSelf (x : Int) (t : STree) : search x (add x t) = true := by
  fun_induction add x t <;> simp [search, *]

theorem searchAddOther (x y : Int) (t : STree) (h : x ≠ y) : search y (add x t) = search y t := by
  induction t <;> grind [add, search]

theorem addOfFound (x : Int) (t : STree) (h : search x t = true) : add x t = t := by
  induction t <;> grind [add, search]

theorem addTwice (x : Int) (t : STree) : add x (add x t) = add x t := by
  apply addOfFound
  exact searchAddSelf x t

theorem memKeys (x : Int) (t : STree) : x ∈ keys t ↔ Has x t := by
  induction t <;> simp_all [keys, Has]

theorem keysIncreasing (t : STree) (h : Ordered t) : (keys t).Pairwise (· < ·) := by
  induction t with
  | empty => simp [keys]
  | node l k r ihl ihr =>
    simp only [keys, List.pairwise_append, List.pairwise_cons, List.mem_cons, memKeys]
    grind [Ordered]

theorem buildOrdered (xs : List Int) : Ordered (build xs) := by
  induction xs with
  | nil => trivial
  | cons x xs ih => exact addOrdered x _ ih

theorem hasBuild (x : Int) (xs : List Int) : Has x (build xs) ↔ x ∈ xs := by
  induction xs with
  | nil => simp [build, Has]
  | cons y ys ih => simp [build, hasAdd, ih]

theorem searchBuild (x : Int) (xs : List Int) : search x (build xs) = true ↔ x ∈ xs := by
  rw [searchIff (buildOrdered xs), hasBuild]

theorem foldAddOrdered (xs : List Int) (t : STree) (h : Ordered t) :
    Ordered (xs.foldl (fun s x => add x s) t) := by
  induction xs generalizing t with
  | nil => exact h
  | cons x xs ih =>
    apply ih
    exact addOrdered x t h

theorem leastNone (t : STree) : least t = none ↔ t = empty := by
  cases t <;> simp [least]

theorem leastHas (t : STree) (m : Int) (h : least t = some m) : Has m t := by
  induction t with
  | empty => cases h
  | node l k r ihl _ =>
    cases hl : least l <;> simp_all [least, Has]

theorem keysRotate (t : STree) : keys (rotateRight t) = keys t := by
  unfold rotateRight
  split <;> simp [keys]

theorem hasRotate (x : Int) (t : STree) : Has x (rotateRight t) ↔ Has x t := by
  rw [← memKeys, keysRotate, memKeys]

theorem rotateOrdered (t : STree) (h : Ordered t) : Ordered (rotateRight t) := by
  unfold rotateRight
  split
  next a x b y c =>
    simp only [Ordered, Has] at *
    have hxy : x < y := h.2.2.1 x (by simp)
    grind
  next => exact h
