/-! The parts of a list before and after a marker element, and lists with escaped markers. -/

namespace List

variable {α : Type} [DecidableEq α] {m a : α} {l r : List α}

def upTo (m : α) : List α → List α
  | [] => []
  | x :: xs => if x = m then [] else x :: upTo m xs

def past (m : α) : List α → List α
  | [] => []
  | x :: xs => if x = m then xs else past m xs

def pastLast (m : α) (l : List α) : List α := (upTo m l.reverse).reverse

def pastNth (m : α) : Nat → List α → List α
  | 0, l => l
  | n + 1, l => pastNth m n (past m l)

def cutAtMarker (m : α) (acc : List α) : List α → Option (List α × List α)
  | [] => none
  | x :: xs => if x = m then some (acc.reverse, xs) else cutAtMarker m (x :: acc) xs

def sealWith (m : α) : List α → List α
  | [] => [m]
  | [x] => if x = m then [x] else [x, m]
  | x :: y :: xs => x :: sealWith m (y :: xs)

def between (o c : α) (l : List α) : List α := upTo c (past o l)

theorem upTo_eq_takeWhile : upTo m l = l.takeWhile (· ≠ m) := by
  fun_induction upTo m l <;> simp_all

theorem upTo_prefix (m : α) (l : List α) : upTo m l <+: l := by
  rw [upTo_eq_takeWhile]
  exact takeWhile_prefix _

theorem past_suffix (m : α) (l : List α) : past m l <:+ l := by
  fun_induction past m l with
  | case1 => simp
  | case2 => simp
  | case3 x xs h ih => exact ih.trans (suffix_cons x xs)

@[grind .] theorem not_mem_upTo (m : α) (l : List α) : m ∉ upTo m l := by
  fun_induction upTo m l <;> grind

theorem upTo_eq_self : upTo m l = l ↔ m ∉ l := by
  constructor
  · intro h
    rw [← h]
    apply not_mem_upTo
  · intro h
    induction l <;> grind [upTo]

theorem upTo_upTo : upTo m (upTo m l) = upTo m l := by
  rw [upTo_eq_self]
  exact not_mem_upTo m l

theorem upTo_comm : upTo a (upTo m l) = upTo m (upTo a l) := by
  induction l with
  | nil => rfl
  | cons x xs ih => by_cases h : x = m <;> by_cases g : x = a <;> simp_all [upTo]

theorem past_of_not_mem (h : m ∉ l) : past m l = [] := by
  induction l <;> grind [past]

theorem upTo_append_past (h : m ∈ l) : upTo m l ++ m :: past m l = l := by
  induction l with
  | nil => simp at h
  | cons x xs ih =>
    simp only [upTo, past]
    split <;> grind

theorem upTo_append : upTo m (l ++ r) = if m ∈ l then upTo m l else l ++ upTo m r := by
  induction l <;> grind [upTo]

theorem past_append : past m (l ++ r) = if m ∈ l then past m l ++ r else past m r := by
  induction l <;> grind [past]

theorem upTo_marker (h : m ∉ l) : upTo m (l ++ m :: r) = l := by
  simp [upTo_append, upTo, h]

theorem past_marker (h : m ∉ l) : past m (l ++ m :: r) = r := by
  rw [past_append, if_neg h]
  simp [past]

theorem marker_split_unique {l' r' : List α} (h : m ∉ l) (h' : m ∉ l')
    (e : l ++ m :: r = l' ++ m :: r') : l = l' ∧ r = r' := by
  constructor
  · rw [← upTo_marker (r := r) h, e, upTo_marker h']
  · rw [← past_marker (r := r) h, e, past_marker h']

theorem length_upTo_add (h : m ∈ l) : (upTo m l).length + (past m l).length + 1 = l.length := by
  have := congrArg length (upTo_append_past h)
  simp only [length_append, length_cons] at this
  omega

theorem length_past_lt (h : l ≠ []) : (past m l).length < l.length := by
  by_cases hm : m ∈ l
  · have := length_upTo_add hm
    omega
  · rw [past_of_not_mem hm]
    exact length_pos_iff.mpr h

theorem length_upTo : (upTo m l).length = l.idxOf m := by
  induction l <;> grind [upTo]

theorem getElem?_length_upTo (h : m ∈ l) : l[(upTo m l).length]? = some m := by
  fun_induction upTo m l <;> grind

theorem past_eq_drop : past m l = l.drop ((upTo m l).length + 1) := by
  fun_induction past m l <;> simp_all [upTo]

theorem getElem?_past (i : Nat) : (past m l)[i]? = l[l.idxOf m + 1 + i]? := by
  rw [past_eq_drop, getElem?_drop, length_upTo]

theorem count_past : (past m l).count m = l.count m - 1 := by
  fun_induction past m l <;> grind

theorem not_mem_past (h : l.Nodup) : m ∉ past m l := by
  rw [← count_eq_zero, count_past]
  have := nodup_iff_count.mp h m
  omega

theorem erase_eq_upTo_past : l.erase m = upTo m l ++ past m l := by
  induction l with
  | nil => rfl
  | cons x xs ih => by_cases h : x = m <;> simp [upTo, past, h, ih]

theorem perm_upTo_past (h : m ∈ l) : l ~ m :: (upTo m l ++ past m l) := by
  rw [← erase_eq_upTo_past]
  exact perm_cons_erase h

theorem rel_of_mem_past {R : α → α → Prop} (h : l.Pairwise R) (ha : a ∈ past m l) : R m a := by
  induction h with
  | nil => simp [past] at ha
  | cons hx _ ih =>
    rw [past] at ha
    split at ha <;> simp_all

theorem rel_of_mem_upTo {R : α → α → Prop} (h : l.Pairwise R) (hm : m ∈ l) (ha : a ∈ upTo m l) :
    R a m := by
  rw [← upTo_append_past hm, pairwise_append] at h
  apply h.2.2 a ha
  simp

theorem prefix_upTo_iff : r <+: upTo m l ↔ r <+: l ∧ m ∉ r := by
  constructor
  · intro h
    refine ⟨h.trans (upTo_prefix m l), fun hm => ?_⟩
    exact not_mem_upTo m l (h.subset hm)
  · rintro ⟨⟨t, rfl⟩, h⟩
    simp [upTo_append, h]

theorem IsPrefix.upTo (h : l <+: r) : l.upTo m <+: r.upTo m := by
  rw [prefix_upTo_iff]
  exact ⟨(upTo_prefix m l).trans h, not_mem_upTo m l⟩

theorem upTo_filter {p : α → Bool} (h : p m) : upTo m (l.filter p) = (upTo m l).filter p := by
  fun_induction upTo m l <;> grind [upTo]

theorem pastLast_suffix (m : α) (l : List α) : pastLast m l <:+ l := by
  rw [← reverse_prefix, pastLast, reverse_reverse]
  apply upTo_prefix

theorem not_mem_pastLast : m ∉ pastLast m l := by
  simp [pastLast, not_mem_upTo]

theorem pastLast_marker (h : m ∉ r) : pastLast m (l ++ m :: r) = r := by
  simp [pastLast, upTo_append, upTo, h]

theorem pastLast_eq_self : pastLast m l = l ↔ m ∉ l := by
  rw [pastLast, reverse_eq_iff, upTo_eq_self]
  simp

theorem pastLast_eq_past (h : l.Nodup) (hm : m ∈ l) : pastLast m l = past m l := by
  have := pastLast_marker (l := upTo m l) (not_mem_past (m := m) h)
  rwa [upTo_append_past hm] at this

theorem pastNth_suffix (m : α) (n : Nat) (l : List α) : pastNth m n l <:+ l := by
  induction n generalizing l with
  | zero => exact suffix_refl l
  | succ n ih =>
    refine (ih _).trans ?_
    apply past_suffix

theorem count_pastNth (n : Nat) : (pastNth m n l).count m = l.count m - n := by
  fun_induction pastNth m n l <;> grind [count_past]

theorem pastNth_add (j k : Nat) : pastNth m (j + k) l = pastNth m j (pastNth m k l) := by
  induction k generalizing l with
  | zero => rfl
  | succ k ih => simp [← Nat.add_assoc, pastNth, ih]

theorem pastNth_eq_nil {n : Nat} (h : l.count m < n) : pastNth m n l = [] := by
  cases n with
  | zero => omega
  | succ n =>
    rw [Nat.add_comm, pastNth_add]
    apply past_of_not_mem
    rw [← count_eq_zero, count_pastNth]
    omega

theorem cutAtMarker_eq (acc : List α) :
    cutAtMarker m acc l = if m ∈ l then some (acc.reverse ++ upTo m l, past m l) else none := by
  fun_induction cutAtMarker m acc l <;> grind [upTo, past]

theorem eq_of_cutAtMarker {s t : List α} (h : cutAtMarker m [] l = some (s, t)) :
    l = s ++ m :: t := by
  rw [cutAtMarker_eq] at h
  split at h
  next hm =>
    cases h
    simp [upTo_append_past hm]
  next => contradiction

theorem sealWith_cases (m : α) (l : List α) : sealWith m l = l ∨ sealWith m l = l ++ [m] := by
  fun_induction sealWith m l <;> simp_all

theorem prefix_sealWith : l <+: sealWith m l := by
  rcases sealWith_cases m l with h | h <;> simp [h]

theorem exists_sealWith (m : α) (l : List α) : ∃ s, sealWith m l = s ++ [m] := by
  fun_induction sealWith m l with
  | case1 => exact ⟨[], rfl⟩
  | case2 => exact ⟨[], rfl⟩
  | case3 x h => exact ⟨[x], rfl⟩
  | case4 x y xs ih =>
    obtain ⟨s, hs⟩ := ih
    exists x :: s
    simp [hs]

theorem pastLast_sealWith : pastLast m (sealWith m l) = [] := by
  obtain ⟨s, hs⟩ := exists_sealWith m l
  rw [hs]
  exact pastLast_marker not_mem_nil

theorem upTo_sealWith : upTo m (sealWith m l) = upTo m l := by
  obtain h | h := sealWith_cases m l
  · rw [h]
  · rw [h, upTo_append]
    grind [upTo, upTo_eq_self]

theorem between_infix (o c : α) (l : List α) : between o c l <:+: l := by
  apply (upTo_prefix c _).isInfix.trans
  exact (past_suffix o l).isInfix

theorem between_marked {o c : α} {s : List α} (ho : o ∉ l) (hc : c ∉ s) :
    between o c (l ++ o :: (s ++ c :: r)) = s := by
  unfold between
  rw [past_marker ho, upTo_marker hc]

end List
