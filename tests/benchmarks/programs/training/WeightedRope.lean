/-! Ropes of list chunks whose joints cache the length of the left part. -/

inductive Rope (α : Type u) where
  | chunk (xs : List α)
  | joint (w : Nat) (l r : Rope α)

namespace Rope

variable {α : Type u} {β : Type v}

def toList : Rope α → List α
  | chunk xs => xs
  | joint _ l r => l.toList ++ r.toList

def size : Rope α → Nat
  | chunk xs => xs.length
  | joint w _ r => w + r.size

def WF : Rope α → Prop
  | chunk _ => True
  | joint w l r => w = l.toList.length ∧ l.WF ∧ r.WF

def depth : Rope α → Nat
  | chunk _ => 0
  | joint _ l r => max l.depth r.depth + 1

def chunks : Rope α → List (List α)
  | chunk xs => [xs]
  | joint _ l r => l.chunks ++ r.chunks

def glue (l r : Rope α) : Rope α := joint l.size l r

def get? : Rope α → Nat → Option α
  | chunk xs, i => xs[i]?
  | joint w l r, i => if i < w then l.get? i else r.get? (i - w)

def set : Rope α → Nat → α → Rope α
  | chunk xs, i, a => chunk (xs.set i a)
  | joint w l r, i, a => if i < w then joint w (l.set i a) r else joint w l (r.set (i - w) a)

def take : Rope α → Nat → Rope α
  | chunk xs, n => chunk (xs.take n)
  | joint w l r, n => if n ≤ w then l.take n else joint w l (r.take (n - w))

def drop : Rope α → Nat → Rope α
  | chunk xs, n => chunk (xs.drop n)
  | joint w l r, n => if n < w then joint (w - n) (l.drop n) r else r.drop (n - w)

def map (f : α → β) : Rope α → Rope β
  | chunk xs => chunk (xs.map f)
  | joint w l r => joint w (l.map f) (r.map f)

def fold (f : β → α → β) (b : β) : Rope α → β
  | chunk xs => xs.foldl f b
  | joint _ l r => r.fold f (l.fold f b)

def reweigh : Rope α → Rope α
  | chunk xs => chunk xs
  | joint _ l r => glue l.reweigh r.reweigh

def rotate : Rope α → Rope α
  | joint w (joint v a b) c => joint v a (joint (w - v) b c)
  | t => t

def splice (t : Rope α) (i : Nat) (s : Rope α) : Rope α := glue (t.take i) (glue s (t.drop i))

def cut (t : Rope α) (i n : Nat) : Rope α := glue (t.take i) (t.drop (i + n))

@[simp] theorem toList_glue (l r : Rope α) : (glue l r).toList = l.toList ++ r.toList := by
  simp [glue, toList]

theorem size_glue (l r : Rope α) : (glue l r).size = l.size + r.size := by
  rfl

theorem WF.size_eq {t : Rope α} (h : t.WF) : t.size = t.toList.length := by
  induction t with
  | chunk xs => rfl
  | joint w l r _ ihr =>
    obtain ⟨rfl, _, hr⟩ := h
    simp [size, toList, ihr hr]

theorem wf_glue {l r : Rope α} (hl : l.WF) (hr : r.WF) : (glue l r).WF := by
  refine ⟨?_, hl, hr⟩
  exact hl.size_eq

theorem wf_glue_iff {l r : Rope α} : (glue l r).WF ↔ l.WF ∧ r.WF := by
  constructor
  · rintro ⟨_, h⟩
    exact h
  · rintro ⟨hl, hr⟩
    exact wf_glue hl hr

theorem size_eq_zero {t : Rope α} (h : t.WF) : t.size = 0 ↔ t.toList = [] := by
  simp [h.size_eq]

theorem depth_lt_glue (l r : Rope α) : l.depth < (glue l r).depth := by
  simp only [glue, depth]
  omega

theorem flatten_chunks (t : Rope α) : t.chunks.flatten = t.toList := by
  induction t <;> simp_all [chunks, toList]

theorem depth_lt_length_chunks (t : Rope α) : t.depth < t.chunks.length := by
  induction t <;> grind [depth, chunks]

theorem chunks_ne_nil (t : Rope α) : t.chunks ≠ [] := by
  intro h
  have := depth_lt_length_chunks t
  simp [h] at this

theorem length_chunks_le (t : Rope α) : t.chunks.length ≤ 2 ^ t.depth := by
  induction t with
  | chunk xs => simp [chunks, depth]
  | joint w l r ihl ihr =>
    have h₁ : 2 ^ l.depth ≤ 2 ^ max l.depth r.depth := Nat.pow_le_pow_right (by omega) (by omega)
    have h₂ : 2 ^ r.depth ≤ 2 ^ max l.depth r.depth := Nat.pow_le_pow_right (by omega) (by omega)
    simp only [chunks, depth, List.length_append]
    omega

theorem mem_iff_chunk {t : Rope α} {a : α} : a ∈ t.toList ↔ ∃ c ∈ t.chunks, a ∈ c := by
  rw [← flatten_chunks]
  exact List.mem_flatten

theorem get?_eq {t : Rope α} (h : t.WF) (i : Nat) : t.get? i = t.toList[i]? := by
  fun_induction get? t i <;> grind [WF, toList]

theorem isSome_get? {t : Rope α} (h : t.WF) (i : Nat) : (t.get? i).isSome ↔ i < t.size := by
  rw [get?_eq h, h.size_eq]
  simp

theorem mem_of_get? {t : Rope α} {i : Nat} {a : α} (h : t.get? i = some a) : a ∈ t.toList := by
  induction t generalizing i with
  | chunk xs => exact List.mem_of_getElem? h
  | joint w l r ihl ihr =>
    rw [get?] at h
    split at h
    · simp [toList, ihl h]
    · simp [toList, ihr h]

theorem exists_get? {t : Rope α} {a : α} (h : t.WF) (ha : a ∈ t.toList) :
    ∃ i, t.get? i = some a := by
  obtain ⟨i, hi⟩ := List.getElem?_of_mem ha
  refine ⟨i, ?_⟩
  rwa [get?_eq h]

theorem toList_eq_of_get? {s t : Rope α} (hs : s.WF) (ht : t.WF)
    (h : ∀ i, s.get? i = t.get? i) : s.toList = t.toList := by
  apply List.ext_getElem?
  intro i
  rw [← get?_eq hs, ← get?_eq ht, h]

theorem size_set (t : Rope α) (i : Nat) (a : α) : (t.set i a).size = t.size := by
  fun_induction set t i a <;> simp_all [size]

theorem toList_set {t : Rope α} (h : t.WF) (i : Nat) (a : α) :
    (t.set i a).toList = t.toList.set i a := by
  induction t generalizing i with
  | chunk xs => rfl
  | joint w l r ihl ihr =>
    obtain ⟨rfl, hl, hr⟩ := h
    simp only [set, toList, List.set_append]
    split <;> simp_all [toList]

theorem wf_set {t : Rope α} (h : t.WF) (i : Nat) (a : α) : (t.set i a).WF := by
  fun_induction set t i a <;> simp_all [WF, toList_set]

theorem get?_set_ne {t : Rope α} (h : t.WF) {i j : Nat} (hij : i ≠ j) (a : α) :
    (t.set i a).get? j = t.get? j := by
  rw [get?_eq (wf_set h i a), get?_eq h, toList_set h]
  grind

theorem set_set (t : Rope α) (i : Nat) (a b : α) : (t.set i a).set i b = t.set i b := by
  induction t generalizing i with
  | chunk xs => simp [set]
  | joint w l r ihl ihr => by_cases h : i < w <;> simp [set, h, ihl, ihr]

theorem toList_take {t : Rope α} (h : t.WF) (n : Nat) : (t.take n).toList = t.toList.take n := by
  induction t generalizing n with
  | chunk xs => rfl
  | joint w l r ihl ihr =>
    obtain ⟨rfl, hl, hr⟩ := h
    rw [take]
    split
    next hn => rw [ihl hl, toList, List.take_append_of_le_length hn]
    next hn =>
      have : l.toList.take n = l.toList := List.take_of_length_le (by omega)
      simp [toList, List.take_append, ihr hr, this]

theorem toList_drop {t : Rope α} (h : t.WF) (n : Nat) : (t.drop n).toList = t.toList.drop n := by
  induction t generalizing n with
  | chunk xs => rfl
  | joint w l r ihl ihr =>
    obtain ⟨rfl, hl, hr⟩ := h
    rw [drop]
    split
    · have : n - l.toList.length = 0 := by omega
      simp [toList, List.drop_append, ihl hl, this]
    · have : l.toList.drop n = [] := List.drop_of_length_le (by omega)
      simp [toList, List.drop_append, ihr hr, this]

theorem wf_take {t : Rope α} (h : t.WF) (n : Nat) : (t.take n).WF := by
  fun_induction take t n <;> simp_all [WF]

theorem wf_drop {t : Rope α} (h : t.WF) (n : Nat) : (t.drop n).WF := by
  fun_induction drop t n <;> simp_all [WF, toList_drop]

theorem size_take {t : Rope α} (h : t.WF) (n : Nat) : (t.take n).size = min n t.size := by
  rw [(wf_take h n).size_eq, toList_take h, h.size_eq]
  simp

theorem size_drop {t : Rope α} (h : t.WF) (n : Nat) : (t.drop n).size = t.size - n := by
  have hd := wf_drop h n
  simp [hd.size_eq, h.size_eq, toList_drop h]

theorem depth_take_le (t : Rope α) (n : Nat) : (t.take n).depth ≤ t.depth := by
  fun_induction take t n <;> grind [depth]

theorem get?_drop {t : Rope α} (h : t.WF) (n i : Nat) : (t.drop n).get? i = t.get? (n + i) := by
  rw [get?_eq (wf_drop h n), toList_drop h]
  simp [get?_eq h]

@[simp] theorem toList_map (f : α → β) (t : Rope α) : (t.map f).toList = t.toList.map f := by
  induction t <;> simp [map, toList, *]

theorem wf_map (f : α → β) (t : Rope α) : (t.map f).WF ↔ t.WF := by
  induction t <;> simp_all [map, WF]

theorem get?_map (f : α → β) (t : Rope α) (i : Nat) : (t.map f).get? i = (t.get? i).map f := by
  induction t generalizing i with
  | chunk xs => simp [map, get?]
  | joint w l r ihl ihr =>
    simp only [map, get?]
    split <;> simp [*]

theorem fold_eq (f : β → α → β) (b : β) (t : Rope α) : t.fold f b = t.toList.foldl f b := by
  induction t generalizing b <;> simp [fold, toList, *]

theorem fold_invariant {P : β → Prop} {f : β → α → β} (hf : ∀ b a, P b → P (f b a)) (t : Rope α)
    {b : β} (hb : P b) : P (t.fold f b) := by
  rw [fold_eq]
  generalize t.toList = xs
  induction xs generalizing b with
  | nil => exact hb
  | cons x xs ih => exact ih (hf b x hb)

theorem wf_reweigh (t : Rope α) : t.reweigh.WF := by
  induction t with
  | chunk xs => trivial
  | joint w l r ihl ihr => exact wf_glue ihl ihr

theorem reweigh_eq_self {t : Rope α} : t.reweigh = t ↔ t.WF := by
  constructor
  · intro h
    rw [← h]
    apply wf_reweigh
  · intro h
    induction t with
    | chunk xs => rfl
    | joint w l r ihl ihr =>
      obtain ⟨rfl, hl, hr⟩ := h
      simp [reweigh, glue, ihl hl, ihr hr, hl.size_eq]

theorem reweigh_idem (t : Rope α) : t.reweigh.reweigh = t.reweigh := by
  rw [reweigh_eq_self]
  exact wf_reweigh t

theorem toList_rotate (t : Rope α) : t.rotate.toList = t.toList := by
  unfold rotate
  split <;> simp [toList]

theorem wf_rotate {t : Rope α} (h : t.WF) : t.rotate.WF := by
  unfold rotate
  split
  · simp_all [WF, toList]
  · exact h

theorem size_rotate {t : Rope α} (h : t.WF) : t.rotate.size = t.size := by
  rw [(wf_rotate h).size_eq, toList_rotate, h.size_eq]

theorem wf_splice {t s : Rope α} (ht : t.WF) (hs : s.WF) (i : Nat) : (t.splice i s).WF := by
  apply wf_glue (wf_take ht i)
  exact wf_glue hs (wf_drop ht i)

theorem size_splice {t s : Rope α} (h : t.WF) (i : Nat) :
    (t.splice i s).size = t.size + s.size := by
  simp only [splice, size_glue, size_take h, size_drop h]
  omega

theorem size_cut {t : Rope α} (h : t.WF) {i n : Nat} (hi : i + n ≤ t.size) :
    (t.cut i n).size = t.size - n := by
  rw [cut, size_glue, size_take h, size_drop h]
  omega

theorem toList_cut_zero {t : Rope α} (h : t.WF) (i : Nat) : (t.cut i 0).toList = t.toList := by
  simp [cut, toList_take h, toList_drop h]

theorem mem_of_mem_cut {t : Rope α} (h : t.WF) {i n : Nat} {a : α} (ha : a ∈ (t.cut i n).toList) :
    a ∈ t.toList := by
  rw [cut, toList_glue, toList_take h, toList_drop h, List.mem_append] at ha
  rcases ha with ha | ha
  · exact List.mem_of_mem_take ha
  · exact List.mem_of_mem_drop ha

end Rope
