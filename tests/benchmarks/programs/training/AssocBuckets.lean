/-! Association lists from keys to buckets of values, built by filing elements under a key. -/

namespace Buckets

variable {κ α β : Type} [DecidableEq κ]

def bucket : List (κ × List α) → κ → List α
  | [], _ => []
  | (j, vs) :: b, k => if j = k then vs else bucket b k

def labels : List (κ × List α) → List κ
  | [] => []
  | (j, _) :: b => j :: labels b

def contents : List (κ × List α) → List α
  | [] => []
  | (_, vs) :: b => vs ++ contents b

def file (k : κ) (v : α) : List (κ × List α) → List (κ × List α)
  | [] => [(k, [v])]
  | (j, vs) :: b => if j = k then (j, v :: vs) :: b else (j, vs) :: file k v b

def classify (key : α → κ) : List α → List (κ × List α)
  | [] => []
  | v :: l => file (key v) v (classify key l)

def classifyLoop (key : α → κ) (b : List (κ × List α)) : List α → List (κ × List α)
  | [] => b
  | v :: l => classifyLoop key (file (key v) v b) l

def rework (f : List α → List β) : List (κ × List α) → List (κ × List β)
  | [] => []
  | (j, vs) :: b => (j, f vs) :: rework f b

def sweep : List (κ × List α) → List (κ × List α)
  | [] => []
  | (_, []) :: b => sweep b
  | (j, v :: vs) :: b => (j, v :: vs) :: sweep b

def NoneEmpty (b : List (κ × List α)) : Prop := ∀ e ∈ b, e.2 ≠ []

variable {b c : List (κ × List α)} {j k : κ} {v w : α} {key : α → κ} {l r : List α}

theorem labels_eq_map : labels b = b.map (·.1) := by
  fun_induction labels b <;> simp_all

theorem length_labels : (labels b).length = b.length := by
  rw [labels_eq_map, List.length_map]

theorem contents_append : contents (b ++ c) = contents b ++ contents c := by
  fun_induction contents b <;> simp_all [contents]

theorem mem_contents : v ∈ contents b ↔ ∃ e ∈ b, v ∈ e.2 := by
  induction b with
  | nil => simp [contents]
  | cons e b ih =>
    obtain ⟨j, vs⟩ := e
    rw [contents, List.mem_append, ih]
    simp only [List.mem_cons, exists_eq_or_imp]

theorem bucket_of_not_mem (h : k ∉ labels b) : bucket b k = [] := by
  fun_induction bucket b k <;> grind [labels]

theorem label_of_mem_bucket (h : v ∈ bucket b k) : k ∈ labels b := by
  apply Decidable.byContradiction
  intro hk
  simp [bucket_of_not_mem hk] at h

theorem entry_mem (h : k ∈ labels b) : (k, bucket b k) ∈ b := by
  fun_induction bucket b k <;> grind [labels]

theorem bucket_append : bucket (b ++ c) k = if k ∈ labels b then bucket b k else bucket c k := by
  fun_induction labels b <;> grind [bucket]

theorem bucket_infix (b : List (κ × List α)) (k : κ) : bucket b k <:+: contents b := by
  fun_induction contents b with
  | case1 => simp [bucket]
  | case2 j vs b ih =>
    rw [bucket]
    split
    · exact (List.prefix_append _ _).isInfix
    · exact ih.trans (List.suffix_append _ _).isInfix

theorem length_bucket_le : (bucket b k).length ≤ (contents b).length := by
  apply List.IsInfix.length_le
  exact bucket_infix b k

theorem nodup_bucket (h : (contents b).Nodup) : (bucket b k).Nodup := by
  exact (bucket_infix b k).sublist.nodup h

theorem bucket_file : bucket (file k v b) j = if k = j then v :: bucket b j else bucket b j := by
  fun_induction file k v b <;> grind [bucket]

theorem bucket_suffix_file : bucket b j <:+ bucket (file k v b) j := by
  rw [bucket_file]
  split <;> simp

theorem bucket_file_comm (i : κ) :
    (bucket (file j v (file k w b)) i).Perm (bucket (file k w (file j v b)) i) := by
  simp only [bucket_file]
  by_cases hj : j = i <;> by_cases hk : k = i <;> simp [hj, hk, List.Perm.swap]

theorem mem_labels_file : j ∈ labels (file k v b) ↔ j = k ∨ j ∈ labels b := by
  fun_induction file k v b <;> grind [labels]

theorem nodup_labels_file (h : (labels b).Nodup) : (labels (file k v b)).Nodup := by
  fun_induction file k v b <;> grind [labels, mem_labels_file]

theorem file_of_not_mem (h : k ∉ labels b) : file k v b = b ++ [(k, [v])] := by
  induction b with
  | nil => rfl
  | cons e b ih =>
    rcases e with ⟨j, vs⟩
    simp only [labels, List.mem_cons, not_or] at h
    simp [file, Ne.symm h.1, ih h.2]

theorem labels_file_of_mem (h : k ∈ labels b) : labels (file k v b) = labels b := by
  fun_induction file k v b <;> grind [labels]

theorem length_file : (file k v b).length = if k ∈ labels b then b.length else b.length + 1 := by
  split
  next h => rw [← length_labels, labels_file_of_mem h, length_labels]
  next h => simp [file_of_not_mem h]

theorem contents_file (k : κ) (v : α) (b : List (κ × List α)) :
    (contents (file k v b)).Perm (v :: contents b) := by
  fun_induction file k v b with
  | case1 => simp [contents]
  | case2 => simp [contents]
  | case3 j vs b h ih =>
    simp only [contents]
    exact (ih.append_left vs).trans List.perm_middle

theorem NoneEmpty.file (h : NoneEmpty b) : NoneEmpty (file k v b) := by
  unfold NoneEmpty at *
  fun_induction Buckets.file k v b with
  | case1 => simp
  | case2 =>
    rw [List.forall_mem_cons] at h ⊢
    exact ⟨by simp, h.2⟩
  | case3 j vs b hj ih =>
    rw [List.forall_mem_cons] at h ⊢
    exact ⟨h.1, ih h.2⟩

theorem NoneEmpty.bucket_eq_nil (h : NoneEmpty b) : bucket b k = [] ↔ k ∉ labels b := by
  refine ⟨?_, bucket_of_not_mem⟩
  intro e hk
  exact h _ (entry_mem hk) e

theorem NoneEmpty.length_le (h : NoneEmpty b) : b.length ≤ (contents b).length := by
  fun_induction contents b with
  | case1 => simp
  | case2 j vs b ih =>
    obtain ⟨hv, hb⟩ := List.forall_mem_cons.mp h
    specialize ih hb
    cases vs <;> grind

@[simp] theorem bucket_classify : bucket (classify key l) k = l.filter (key · = k) := by
  induction l with
  | nil => rfl
  | cons v l ih =>
    rw [classify, bucket_file, ih]
    grind

theorem mem_own_bucket (h : v ∈ l) : v ∈ bucket (classify key l) (key v) := by
  simpa using h

theorem buckets_disjoint (hj : v ∈ bucket (classify key l) j) (hk : v ∈ bucket (classify key l) k) :
    j = k := by
  rw [bucket_classify] at hj hk
  grind

theorem bucket_classify_mono (h : l.Sublist r) :
    (bucket (classify key l) k).Sublist (bucket (classify key r) k) := by
  simp only [bucket_classify]
  exact h.filter _

theorem mem_labels_classify : k ∈ labels (classify key l) ↔ k ∈ l.map key := by
  induction l <;> simp_all [classify, labels, mem_labels_file]

theorem nodup_labels_classify (key : α → κ) (l : List α) : (labels (classify key l)).Nodup := by
  induction l with
  | nil => simp [classify, labels]
  | cons v l ih => exact nodup_labels_file ih

theorem noneEmpty_classify (key : α → κ) (l : List α) : NoneEmpty (classify key l) := by
  induction l with
  | nil => simp [classify, NoneEmpty]
  | cons v l ih => exact ih.file

theorem contents_classify (key : α → κ) (l : List α) : (contents (classify key l)).Perm l := by
  induction l with
  | nil => rfl
  | cons v l ih =>
    apply (contents_file _ _ _).trans
    simpa using ih

theorem length_classify_le : (classify key l).length ≤ l.length := by
  rw [← (contents_classify key l).length_eq]
  exact (noneEmpty_classify key l).length_le

theorem classify_eq_nil : classify key l = [] ↔ l = [] := by
  constructor
  · intro h
    have := contents_classify key l
    simpa [h, contents] using this
  · rintro rfl
    rfl

theorem labels_classify_perm (h : l.Perm r) :
    (labels (classify key l)).Perm (labels (classify key r)) := by
  rw [List.perm_ext_iff_of_nodup (nodup_labels_classify _ _) (nodup_labels_classify _ _)]
  intro k
  simp only [mem_labels_classify]
  exact (h.map key).mem_iff

theorem length_classify_of_nodup (h : (l.map key).Nodup) : (classify key l).length = l.length := by
  induction l with
  | nil => rfl
  | cons v l ih =>
    rw [List.map_cons, List.nodup_cons, ← mem_labels_classify] at h
    simp [classify, length_file, h.1, ih h.2]

theorem classify_const (h : l ≠ []) : classify (fun _ => k) l = [(k, l)] := by
  induction l with
  | nil => contradiction
  | cons v l ih => by_cases hl : l = [] <;> simp_all [classify, file]

theorem classifyLoop_classify :
    classifyLoop key (classify key r) l = classify key (l.reverse ++ r) := by
  induction l generalizing r with
  | nil => rfl
  | cons v l ih => simpa [classifyLoop, classify] using ih (r := v :: r)

theorem bucket_classifyLoop :
    bucket (classifyLoop key b l) k = (l.filter (key · = k)).reverse ++ bucket b k := by
  induction l generalizing b with
  | nil => rfl
  | cons v l ih =>
    rw [classifyLoop, ih, bucket_file]
    split <;> simp [*]

theorem labels_rework (f : List α → List β) : labels (rework f b) = labels b := by
  fun_induction rework f b <;> simp_all [labels]

theorem bucket_rework {f : List α → List β} (hf : f [] = []) :
    bucket (rework f b) k = f (bucket b k) := by
  fun_induction rework f b <;> grind [bucket]

theorem contents_rework {f : List α → List α} (hf : ∀ l, (f l).Sublist l) :
    (contents (rework f b)).Sublist (contents b) := by
  fun_induction rework f b with
  | case1 => simp
  | case2 j vs b ih => exact (hf vs).append ih

theorem bucket_loop_reversed :
    bucket (rework List.reverse (classifyLoop key [] l)) k = bucket (classify key l) k := by
  rw [bucket_rework List.reverse_nil, bucket_classifyLoop]
  simp [bucket]

theorem contents_sweep : contents (sweep b) = contents b := by
  fun_induction sweep b <;> simp_all [contents]

theorem sweep_eq_filter : sweep b = b.filter (fun e => !e.2.isEmpty) := by
  fun_induction sweep b <;> simp_all

theorem noneEmpty_sweep : NoneEmpty (sweep b) := by
  intro e he
  rw [sweep_eq_filter] at he
  simp_all

theorem labels_sweep_sublist : (labels (sweep b)).Sublist (labels b) := by
  simp only [labels_eq_map, sweep_eq_filter]
  exact List.filter_sublist.map _

theorem bucket_sweep (h : (labels b).Nodup) : bucket (sweep b) k = bucket b k := by
  fun_induction sweep b with
  | case1 => rfl
  | case2 j b ih =>
    rw [labels, List.nodup_cons] at h
    have := bucket_of_not_mem h.1
    grind [bucket]
  | case3 => grind [bucket, labels]

theorem length_sweep_le : (sweep b).length ≤ (contents b).length := by
  rw [← contents_sweep]
  apply NoneEmpty.length_le
  exact noneEmpty_sweep

end Buckets
