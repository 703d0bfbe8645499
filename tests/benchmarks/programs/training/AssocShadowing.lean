/-! Association lists in which earlier entries shadow later ones. -/

abbrev Table (κ ν : Type) := List (κ × ν)

variable {κ ν μ : Type} [DecidableEq κ]

def fetch (k : κ) : Table κ ν → Option ν
  | [] => none
  | (j, v) :: t => if j = k then some v else fetch k t

def names (t : Table κ ν) : List κ := t.map Prod.fst

def purge (k : κ) : Table κ ν → Table κ ν
  | [] => []
  | (j, v) :: t => if j = k then purge k t else (j, v) :: purge k t

def store (k : κ) (v : ν) : Table κ ν → Table κ ν
  | [] => [(k, v)]
  | (j, w) :: t => if j = k then (k, v) :: t else (j, w) :: store k v t

def visible : Table κ ν → Table κ ν
  | [] => []
  | (k, v) :: t => (k, v) :: purge k (visible t)

def revalue (f : κ → ν → μ) (t : Table κ ν) : Table κ μ := t.map fun e => (e.1, f e.1 e.2)

def storeAll : Table κ ν → Table κ ν → Table κ ν
  | [], t => t
  | (k, v) :: s, t => storeAll s (store k v t)

def Agree (s t : Table κ ν) : Prop := ∀ k, fetch k s = fetch k t

theorem fetch_append (k : κ) (s t : Table κ ν) : fetch k (s ++ t) = (fetch k s).or (fetch k t) := by
  fun_induction fetch k s <;> simp_all [fetch]

theorem fetch_eq_none {k : κ} {t : Table κ ν} : fetch k t = none ↔ k ∉ names t := by
  unfold names
  fun_induction fetch k t <;> grind

theorem mem_of_fetch {k : κ} {v : ν} {t : Table κ ν} (h : fetch k t = some v) : (k, v) ∈ t := by
  fun_induction fetch k t <;> grind

theorem mem_names_iff {k : κ} {t : Table κ ν} : k ∈ names t ↔ ∃ v, fetch k t = some v := by
  have := fetch_eq_none (k := k) (t := t)
  cases h : fetch k t <;> simp_all

theorem name_of_mem {k : κ} {v : ν} {t : Table κ ν} (h : (k, v) ∈ t) : k ∈ names t := by
  rw [names, List.mem_map]
  exact ⟨(k, v), h, rfl⟩

theorem fetch_of_mem {k : κ} {v : ν} {t : Table κ ν} (hn : (names t).Nodup) (h : (k, v) ∈ t) :
    fetch k t = some v := by
  induction t with
  | nil => contradiction
  | cons e t ih =>
    obtain ⟨j, w⟩ := e
    have := @name_of_mem κ ν _ k v t
    grind [fetch, names]

theorem value_unique {k : κ} {v w : ν} {t : Table κ ν} (hn : (names t).Nodup) (hv : (k, v) ∈ t)
    (hw : (k, w) ∈ t) : v = w := by
  have h1 := fetch_of_mem hn hv
  have h2 := fetch_of_mem hn hw
  simp_all

theorem fetch_purge (j k : κ) (t : Table κ ν) :
    fetch j (purge k t) = if j = k then none else fetch j t := by
  fun_induction purge k t <;> grind [fetch]

theorem purge_eq_filter (k : κ) (t : Table κ ν) : purge k t = t.filter (·.1 ≠ k) := by
  fun_induction purge k t <;> simp_all

theorem purge_sublist (k : κ) (t : Table κ ν) : (purge k t).Sublist t := by
  simp [purge_eq_filter]

theorem purge_comm (j k : κ) (t : Table κ ν) : purge j (purge k t) = purge k (purge j t) := by
  simp only [purge_eq_filter, List.filter_filter]
  apply List.filter_congr
  grind

theorem purge_perm {s t : Table κ ν} (k : κ) (h : s.Perm t) : (purge k s).Perm (purge k t) := by
  simp only [purge_eq_filter]
  exact h.filter _

theorem not_mem_names_purge (k : κ) (t : Table κ ν) : k ∉ names (purge k t) := by
  rw [← fetch_eq_none]
  simp [fetch_purge]

theorem purge_absent {k : κ} {t : Table κ ν} (h : k ∉ names t) : purge k t = t := by
  rw [← fetch_eq_none] at h
  fun_induction purge k t <;> grind [fetch]

theorem purge_twice (k : κ) (t : Table κ ν) : purge k (purge k t) = purge k t := by
  apply purge_absent
  apply not_mem_names_purge

theorem nodup_purge {t : Table κ ν} (k : κ) (h : (names t).Nodup) : (names (purge k t)).Nodup := by
  refine List.Nodup.sublist ?_ h
  exact (purge_sublist k t).map _

theorem length_purge (k : κ) (t : Table κ ν) :
    (purge k t).length + (names t).count k = t.length := by
  unfold names
  fun_induction purge k t <;> grind

theorem length_purge_lt {k : κ} {t : Table κ ν} (h : k ∈ names t) :
    (purge k t).length < t.length := by
  have := length_purge k t
  have := List.count_pos_iff.mpr h
  omega

theorem fetch_store (j k : κ) (v : ν) (t : Table κ ν) :
    fetch j (store k v t) = if j = k then some v else fetch j t := by
  fun_induction store k v t <;> grind [fetch]

theorem names_store (k : κ) (v : ν) (t : Table κ ν) :
    names (store k v t) = if k ∈ names t then names t else names t ++ [k] := by
  fun_induction store k v t <;> grind [names]

theorem names_prefix_store (k : κ) (v : ν) (t : Table κ ν) : names t <+: names (store k v t) := by
  rw [names_store]
  split <;> simp

theorem nodup_store {t : Table κ ν} (k : κ) (v : ν) (h : (names t).Nodup) :
    (names (store k v t)).Nodup := by
  rw [names_store]
  split
  · exact h
  · rw [List.nodup_append]
    grind

theorem store_same {k : κ} {v : ν} {t : Table κ ν} : store k v t = t ↔ fetch k t = some v := by
  constructor
  · intro h
    rw [← h]
    simp [fetch_store]
  · intro h
    fun_induction store k v t <;> grind [fetch]

theorem purge_store (k : κ) (v : ν) (t : Table κ ν) : purge k (store k v t) = purge k t := by
  fun_induction store k v t <;> simp_all [purge]

theorem fetch_visible (k : κ) (t : Table κ ν) : fetch k (visible t) = fetch k t := by
  induction t with
  | nil => rfl
  | cons e t ih =>
    obtain ⟨j, v⟩ := e
    simp only [visible, fetch, fetch_purge]
    grind

theorem visible_sublist (t : Table κ ν) : (visible t).Sublist t := by
  fun_induction visible t with
  | case1 => simp
  | case2 k v t ih =>
    rw [List.cons_sublist_cons]
    exact (purge_sublist _ _).trans ih

theorem nodup_visible (t : Table κ ν) : (names (visible t)).Nodup := by
  fun_induction visible t with
  | case1 => simp [names]
  | case2 k v t ih =>
    refine List.nodup_cons.mpr ⟨?_, ?_⟩
    · exact not_mem_names_purge k _
    · exact nodup_purge k ih

theorem mem_visible {k : κ} {v : ν} {t : Table κ ν} : (k, v) ∈ visible t ↔ fetch k t = some v := by
  rw [← fetch_visible]
  exact ⟨fetch_of_mem (nodup_visible t), mem_of_fetch⟩

theorem visible_of_nodup {t : Table κ ν} (h : (names t).Nodup) : visible t = t := by
  fun_induction visible t with
  | case1 => rfl
  | case2 k v t ih =>
    obtain ⟨hk, ht⟩ := List.nodup_cons.mp h
    rw [ih ht, purge_absent hk]

theorem visible_twice (t : Table κ ν) : visible (visible t) = visible t := by
  exact visible_of_nodup (nodup_visible t)

theorem fetch_revalue (f : κ → ν → μ) (k : κ) (t : Table κ ν) :
    fetch k (revalue f t) = (fetch k t).map (f k) := by
  unfold revalue
  fun_induction fetch k t <;> simp_all [fetch]

theorem names_revalue (f : κ → ν → μ) (t : Table κ ν) : names (revalue f t) = names t := by
  simp [names, revalue]

theorem fetch_storeAll (k : κ) (s t : Table κ ν) :
    fetch k (storeAll s t) = fetch k (s.reverse ++ t) := by
  induction s generalizing t with
  | nil => rfl
  | cons e s ih =>
    obtain ⟨j, v⟩ := e
    rw [storeAll, ih]
    simp only [List.reverse_cons, fetch_append, fetch_store, fetch]
    grind

theorem nodup_storeAll (s : Table κ ν) {t : Table κ ν} (h : (names t).Nodup) :
    (names (storeAll s t)).Nodup := by
  fun_induction storeAll s t <;> simp_all [nodup_store]

theorem names_prefix_storeAll (s t : Table κ ν) : names t <+: names (storeAll s t) := by
  fun_induction storeAll s t with
  | case1 => simp
  | case2 k v s t ih => exact (names_prefix_store k v t).trans ih

theorem Agree.symm {s t : Table κ ν} (h : Agree s t) : Agree t s := by
  intro k
  rw [h k]

theorem Agree.trans {s t u : Table κ ν} (h : Agree s t) (g : Agree t u) : Agree s u := by
  grind [Agree]

theorem Agree.append {s t u w : Table κ ν} (h : Agree s t) (g : Agree u w) :
    Agree (s ++ u) (t ++ w) := by
  intro k
  simp [fetch_append, h k, g k]

theorem agree_store_cons (k : κ) (v : ν) (t : Table κ ν) : Agree (store k v t) ((k, v) :: t) := by
  intro j
  rw [fetch_store, fetch]
  grind

theorem agree_store_comm {j k : κ} (h : j ≠ k) (v w : ν) (t : Table κ ν) :
    Agree (store j v (store k w t)) (store k w (store j v t)) := by
  intro i
  grind [fetch_store]

theorem agree_nil_iff {t : Table κ ν} : Agree t [] ↔ t = [] := by
  constructor
  · intro h
    rcases t with _ | ⟨⟨k, v⟩, t⟩
    · rfl
    · specialize h k
      simp [fetch] at h
  · rintro rfl k
    rfl

theorem agree_append_comm {s t : Table κ ν} (h : ∀ k ∈ names s, k ∉ names t) :
    Agree (s ++ t) (t ++ s) := by
  intro k
  simp only [fetch_append]
  by_cases hk : k ∈ names s
  · simp [fetch_eq_none.mpr (h k hk)]
  · simp [fetch_eq_none.mpr hk]

theorem agree_of_perm {s t : Table κ ν} (h : s.Perm t) (hs : (names s).Nodup) : Agree s t := by
  have ht : (names t).Nodup := (h.map _).nodup_iff.mp hs
  intro k
  ext v
  constructor
  · intro hv
    exact fetch_of_mem ht (h.mem_iff.mp (mem_of_fetch hv))
  · intro hv
    exact fetch_of_mem hs (h.mem_iff.mpr (mem_of_fetch hv))

theorem Agree.mem_names {s t : Table κ ν} (h : Agree s t) (k : κ) : k ∈ names s ↔ k ∈ names t := by
  simp only [mem_names_iff]
  rw [h k]

theorem fetch_of_prefix {s t : Table κ ν} {k : κ} {v : ν} (h : s <+: t) (hv : fetch k s = some v) :
    fetch k t = some v := by
  obtain ⟨u, rfl⟩ := h
  simp [fetch_append, hv]
