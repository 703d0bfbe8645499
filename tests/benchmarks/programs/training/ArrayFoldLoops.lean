/-! Pushing loops over arrays that number, thread a state through, or validate the entries. -/

variable {α β γ σ : Type} {n m i k : Nat} {a : α} {s : σ}

namespace List

def threadMap (f : σ → α → σ) (g : σ → α → β) (s : σ) : List α → List β
  | [] => []
  | x :: l => g s x :: threadMap f g (f s x) l

def vetAll (f : α → Option β) : List α → Option (List β)
  | [] => some []
  | x :: l => (f x).bind fun y => (vetAll f l).map (y :: ·)

variable {f : σ → α → σ} {g : σ → α → β} {c : α → Option β} {l r : List α}

@[simp, grind =] theorem length_threadMap : (threadMap f g s l).length = l.length := by
  induction l generalizing s <;> simp_all [threadMap]

theorem threadMap_append :
    threadMap f g s (l ++ r) = threadMap f g s l ++ threadMap f g (l.foldl f s) r := by
  induction l generalizing s <;> simp_all [threadMap]

theorem getElem?_threadMap : (threadMap f g s l)[i]? = l[i]?.map (g ((l.take i).foldl f s)) := by
  induction l generalizing s i with
  | nil => simp [threadMap]
  | cons x l ih => cases i <;> simp [threadMap, ih]

theorem map_threadMap (h : β → γ) :
    (threadMap f g s l).map h = threadMap f (fun s x => h (g s x)) s l := by
  fun_induction threadMap f g s l <;> simp_all [threadMap]

theorem threadMap_const (h : α → β) : threadMap f (fun _ => h) s l = l.map h := by
  induction l generalizing s <;> simp_all [threadMap]

theorem threadMap_count : threadMap (fun k _ => k + 1) (fun k x => (x, k)) k l = l.zipIdx k := by
  induction l generalizing k <;> simp_all [threadMap]

theorem threadMap_invariant (P : σ → Prop) (Q : β → Prop) (hs : P s)
    (hf : ∀ s x, P s → P (f s x) ∧ Q (g s x)) : ∀ y ∈ threadMap f g s l, Q y := by
  induction l generalizing s <;> grind [threadMap]

theorem vetAll_eq_mapM : vetAll c l = l.mapM c := by
  induction l with
  | nil => rfl
  | cons x l ih =>
    rw [vetAll, mapM_cons, ih]
    cases c x <;> cases l.mapM c <;> rfl

theorem vetAll_eq_some {ys : List β} : vetAll c l = some ys ↔ l.map c = ys.map some := by
  induction l generalizing ys with
  | nil => cases ys <;> simp [vetAll]
  | cons x l ih =>
    rw [vetAll]
    cases ys <;> cases h : c x <;> simp [h, ih] <;> grind

theorem vetAll_eq_none : vetAll c l = none ↔ ∃ x ∈ l, c x = none := by
  induction l with
  | nil => simp [vetAll]
  | cons x l ih => cases h : c x <;> simp [vetAll, h, ih]

end List

namespace Array

def threadStep (f : σ → α → σ) (g : σ → α → β) (p : σ × Array β) (x : α) : σ × Array β :=
  (f p.1 x, p.2.push (g p.1 x))

def threadMap (f : σ → α → σ) (g : σ → α → β) (s : σ) (xs : Array α) : Array β :=
  (xs.foldl (threadStep f g) (s, #[])).2

def vetAll (c : α → Option β) (xs : Array α) : Option (Array β) := xs.mapM c

def doubleUp (xs : Array α) : Array α := Id.run do
  let mut out := #[]
  for x in xs do
    out := (out.push x).push x
  return out

variable {f : σ → α → σ} {g : σ → α → β} {c : α → Option β} {xs ys : Array α} {zs : Array β}

theorem foldl_threadStep (l : List α) (acc : Array β) :
    l.foldl (threadStep f g) (s, acc) = (l.foldl f s, acc ++ (l.threadMap f g s).toArray) := by
  induction l generalizing s acc <;> simp_all [threadStep, List.threadMap]

@[simp] theorem threadMap_toArray (l : List α) :
    l.toArray.threadMap f g s = (l.threadMap f g s).toArray := by
  simp [threadMap, foldl_threadStep]

@[simp] theorem toList_threadMap : (xs.threadMap f g s).toList = xs.toList.threadMap f g s := by
  cases xs
  simp

@[simp, grind =] theorem size_threadMap : (xs.threadMap f g s).size = xs.size := by
  rcases xs with ⟨l⟩
  simp

theorem threadMap_append :
    (xs ++ ys).threadMap f g s = xs.threadMap f g s ++ ys.threadMap f g (xs.foldl f s) := by
  rcases xs with ⟨l⟩
  rcases ys with ⟨r⟩
  simp [List.threadMap_append]

theorem threadMap_push :
    (xs.push a).threadMap f g s = (xs.threadMap f g s).push (g (xs.foldl f s) a) := by
  rcases xs with ⟨l⟩
  simp [List.threadMap_append, List.threadMap]

theorem getElem?_threadMap :
    (xs.threadMap f g s)[i]? = xs[i]?.map (g ((xs.toList.take i).foldl f s)) := by
  rw [← getElem?_toList, toList_threadMap, List.getElem?_threadMap]
  simp

theorem getElem?_zero_threadMap : (xs.threadMap f g s)[0]? = xs[0]?.map (g s) := by
  simp [getElem?_threadMap]

theorem map_threadMap (h : β → γ) :
    (xs.threadMap f g s).map h = xs.threadMap f (fun s x => h (g s x)) s := by
  apply ext'
  simp [List.map_threadMap]

theorem threadMap_const (h : α → β) : xs.threadMap f (fun _ => h) s = xs.map h := by
  cases xs
  simp [List.threadMap_const]

theorem threadMap_invariant (P : σ → Prop) (Q : β → Prop) (hs : P s)
    (hf : ∀ s x, P s → P (f s x) ∧ Q (g s x)) : ∀ y ∈ xs.threadMap f g s, Q y := by
  intro y hy
  rw [← mem_toList_iff, toList_threadMap] at hy
  exact List.threadMap_invariant P Q hs hf y hy

theorem vetAll_toArray (l : List α) : l.toArray.vetAll c = (l.vetAll c).map List.toArray := by
  rw [List.vetAll_eq_mapM]
  simp [vetAll]

theorem vetAll_eq_none : xs.vetAll c = none ↔ ∃ x ∈ xs, c x = none := by
  rcases xs with ⟨l⟩
  simp [vetAll_toArray, List.vetAll_eq_none]

theorem vetAll_eq_some : xs.vetAll c = some zs ↔ xs.map c = zs.map some := by
  rcases xs with ⟨l⟩
  rcases zs with ⟨r⟩
  simp [vetAll_toArray, List.vetAll_eq_some]

theorem size_of_vetAll (h : xs.vetAll c = some zs) : zs.size = xs.size := by
  rw [vetAll_eq_some] at h
  simpa using (congrArg size h).symm

theorem vetAll_reverse (h : xs.vetAll c = some zs) : xs.reverse.vetAll c = some zs.reverse := by
  rw [vetAll_eq_some] at h ⊢
  simp [h]

theorem vetAll_push {b : β} (h : xs.vetAll c = some zs) (ha : c a = some b) :
    (xs.push a).vetAll c = some (zs.push b) := by
  simp_all [vetAll_eq_some]

theorem vetAll_some : xs.vetAll some = some xs := by
  rw [vetAll_eq_some]

theorem vetAll_append_eq_none :
    (xs ++ ys).vetAll c = none ↔ xs.vetAll c = none ∨ ys.vetAll c = none := by
  simp only [vetAll_eq_none]
  grind

theorem mem_of_vetAll {b : β} (h : xs.vetAll c = some zs) (hb : b ∈ zs) :
    ∃ x ∈ xs, c x = some b := by
  rw [← mem_map, vetAll_eq_some.mp h]
  simpa

theorem doubleUp_eq_foldl : xs.doubleUp = xs.foldl (fun r x => (r.push x).push x) #[] := by
  simp [doubleUp]

theorem toList_doubleUp : xs.doubleUp.toList = xs.toList.flatMap fun x => [x, x] := by
  have h : ∀ (l : List α) (r : Array α),
      (l.foldl (fun r x => (r.push x).push x) r).toList =
        r.toList ++ l.flatMap fun x => [x, x] := by
    intro l
    induction l <;> simp_all
  rw [doubleUp_eq_foldl, ← foldl_toList, h]
  simp

theorem size_doubleUp : xs.doubleUp.size = 2 * xs.size := by
  rw [← length_toList, toList_doubleUp, ← length_toList]
  induction xs.toList <;> grind

theorem doubleUp_append : (xs ++ ys).doubleUp = xs.doubleUp ++ ys.doubleUp := by
  apply ext'
  simp [toList_doubleUp]

theorem mem_doubleUp : a ∈ xs.doubleUp ↔ a ∈ xs := by
  rw [← mem_toList_iff, toList_doubleUp]
  simp

theorem doubleUp_map (h : α → β) : (xs.map h).doubleUp = xs.doubleUp.map h := by
  apply ext'
  simp only [toList_doubleUp, toList_map]
  induction xs.toList <;> simp_all

end Array

namespace Vector

def threadMap (f : σ → α → σ) (g : σ → α → β) (s : σ) (v : Vector α n) : Vector β n :=
  ⟨v.toArray.threadMap f g s, by simp⟩

def doubleUp (v : Vector α n) : Vector α (2 * n) :=
  ⟨v.toArray.doubleUp, by simp [Array.size_doubleUp]⟩

variable {f : σ → α → σ} {g : σ → α → β} {v : Vector α n}

@[simp] theorem toArray_threadMap : (v.threadMap f g s).toArray = v.toArray.threadMap f g s := by
  rfl

theorem toList_threadMap : (v.threadMap f g s).toList = v.toList.threadMap f g s := by
  cases v
  simp [threadMap]

theorem threadMap_push :
    (v.push a).threadMap f g s = (v.threadMap f g s).push (g (v.foldl f s) a) := by
  rcases v with ⟨xs, rfl⟩
  simp [threadMap, Array.threadMap_push]

theorem threadMap_append (w : Vector α m) :
    (v ++ w).threadMap f g s = v.threadMap f g s ++ w.threadMap f g (v.foldl f s) := by
  rcases v with ⟨xs, rfl⟩
  rcases w with ⟨ys, rfl⟩
  simp [threadMap, Array.threadMap_append]

theorem threadMap_const (h : α → β) : v.threadMap f (fun _ => h) s = v.map h := by
  rw [← toArray_inj]
  simp [Array.threadMap_const]

theorem map_threadMap (h : β → γ) :
    (v.threadMap f g s).map h = v.threadMap f (fun s x => h (g s x)) s := by
  apply toArray_inj.mp
  simp [Array.map_threadMap]

theorem mem_doubleUp : a ∈ v.doubleUp ↔ a ∈ v := by
  cases v
  simp [doubleUp, Array.mem_doubleUp]

theorem doubleUp_map (h : α → β) : (v.map h).doubleUp = v.doubleUp.map h := by
  cases v
  simp [doubleUp, Array.doubleUp_map]

end Vector
