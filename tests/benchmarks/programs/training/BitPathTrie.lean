/-! Maps keyed by bit strings, stored as binary tries without empty branches. -/

inductive BitTrie (V : Type) where
  | void
  | fork (here : Option V) (zero one : BitTrie V)

namespace BitTrie

variable {V W : Type}

def find : BitTrie V → List Bool → Option V
  | void, _ => none
  | fork v _ _, [] => v
  | fork _ z _, false :: k => z.find k
  | fork _ _ o, true :: k => o.find k

def label : BitTrie V → Option V
  | void => none
  | fork v _ _ => v

def child : BitTrie V → Bool → BitTrie V
  | void, _ => void
  | fork _ z o, b => if b then o else z

def put (t : BitTrie V) (k : List Bool) (v : V) : BitTrie V :=
  match k with
  | [] => fork (some v) (t.child false) (t.child true)
  | false :: k => fork t.label ((t.child false).put k v) (t.child true)
  | true :: k => fork t.label (t.child false) ((t.child true).put k v)

def mkFork : Option V → BitTrie V → BitTrie V → BitTrie V
  | none, void, void => void
  | v, z, o => fork v z o

def del : BitTrie V → List Bool → BitTrie V
  | void, _ => void
  | fork _ z o, [] => mkFork none z o
  | fork v z o, false :: k => mkFork v (z.del k) o
  | fork v z o, true :: k => mkFork v z (o.del k)

def descend (t : BitTrie V) : List Bool → BitTrie V
  | [] => t
  | b :: k => (t.child b).descend k

def refine (f : V → Option W) : BitTrie V → BitTrie W
  | void => void
  | fork v z o => mkFork (v.bind f) (z.refine f) (o.refine f)

def overlay : BitTrie V → BitTrie V → BitTrie V
  | void, t => t
  | fork v z o, t => fork (v.or t.label) (z.overlay (t.child false)) (o.overlay (t.child true))

def values : BitTrie V → List V
  | void => []
  | fork v z o => v.toList ++ z.values ++ o.values

def height : BitTrie V → Nat
  | void => 0
  | fork _ z o => max z.height o.height + 1

def route (t : BitTrie V) : List Bool → Option V
  | [] => t.label
  | b :: k => ((t.child b).route k).or t.label

inductive Trim : BitTrie V → Prop where
  | void : Trim void
  | fork {v z o} : Trim z → Trim o → (v ≠ none ∨ z ≠ void ∨ o ≠ void) → Trim (fork v z o)

@[simp] theorem find_void (k : List Bool) : (void : BitTrie V).find k = none := by
  simp [find]

theorem find_nil (t : BitTrie V) : t.find [] = t.label := by
  cases t <;> rfl

theorem find_cons (t : BitTrie V) (b : Bool) (k : List Bool) :
    t.find (b :: k) = (t.child b).find k := by
  cases t <;> cases b <;> simp [find, child]

theorem find_put_same (t : BitTrie V) (k : List Bool) (v : V) : (t.put k v).find k = some v := by
  fun_induction put t k v <;> simp_all [find]

theorem find_put_other (t : BitTrie V) {k j : List Bool} (v : V) (h : j ≠ k) :
    (t.put k v).find j = t.find j := by
  induction k generalizing t j with
  | nil =>
    rcases j with _ | ⟨c, j⟩
    · contradiction
    · rw [find_cons t]
      cases c <;> simp [put, find]
  | cons b k ih =>
    rcases j with _ | ⟨c, j⟩
    · rw [find_nil t]
      cases b <;> simp [put, find]
    · rw [find_cons t]
      cases b <;> cases c <;> simp_all [put, find]

theorem find_put (t : BitTrie V) (k j : List Bool) (v : V) :
    (t.put k v).find j = if j = k then some v else t.find j := by
  split
  next h => rw [h, find_put_same]
  next h => exact find_put_other t v h

theorem find_put_comm (t : BitTrie V) {k j : List Bool} (h : k ≠ j) (v w : V) (i : List Bool) :
    ((t.put k v).put j w).find i = ((t.put j w).put k v).find i := by
  grind [find_put]

theorem put_ne_void (t : BitTrie V) (k : List Bool) (v : V) : t.put k v ≠ void := by
  rcases k with _ | ⟨_ | _, k⟩ <;> simp [put]

theorem find_mkFork (v : Option V) (z o : BitTrie V) (k : List Bool) :
    (mkFork v z o).find k = (fork v z o).find k := by
  unfold mkFork
  split
  · rcases k with _ | ⟨_ | _, k⟩ <;> simp [find]
  · rfl

theorem values_mkFork (v : Option V) (z o : BitTrie V) :
    (mkFork v z o).values = (fork v z o).values := by
  fun_cases mkFork v z o <;> simp [values]

theorem height_mkFork (v : Option V) (z o : BitTrie V) :
    (mkFork v z o).height ≤ max z.height o.height + 1 := by
  unfold mkFork
  split <;> simp [height]

theorem find_del_same (t : BitTrie V) (k : List Bool) : (t.del k).find k = none := by
  fun_induction del t k <;> simp_all [find, find_mkFork]

theorem find_del_other (t : BitTrie V) {k j : List Bool} (h : j ≠ k) :
    (t.del k).find j = t.find j := by
  fun_induction del t k generalizing j
  · rfl
  all_goals
    rw [find_mkFork]
    rcases j with _ | ⟨_ | _, j⟩ <;> simp_all [find]

theorem find_of_find_del {t : BitTrie V} {k j : List Bool} {v : V}
    (h : (t.del k).find j = some v) : t.find j = some v := by
  by_cases e : j = k
  · simp [e, find_del_same] at h
  · rwa [find_del_other t e] at h

theorem height_del (t : BitTrie V) (k : List Bool) : (t.del k).height ≤ t.height := by
  fun_induction del t k <;> grind [height, height_mkFork]

theorem find_descend (t : BitTrie V) (p k : List Bool) :
    (t.descend p).find k = t.find (p ++ k) := by
  induction p generalizing t <;> simp_all [descend, find_cons]

theorem descend_append (t : BitTrie V) (p q : List Bool) :
    t.descend (p ++ q) = (t.descend p).descend q := by
  induction p generalizing t with
  | nil => rfl
  | cons b p ih => simp [descend, ih]

theorem label_descend (t : BitTrie V) (p : List Bool) : (t.descend p).label = t.find p := by
  rw [← find_nil, find_descend]
  simp

theorem height_child (t : BitTrie V) (b : Bool) : (t.child b).height ≤ t.height - 1 := by
  cases t <;> grind [child, height]

theorem height_descend (t : BitTrie V) (p : List Bool) :
    (t.descend p).height ≤ t.height - p.length := by
  induction p generalizing t with
  | nil => simp [descend]
  | cons b p ih =>
    have h₁ := ih (t.child b)
    have h₂ := height_child t b
    simp only [descend, List.length_cons]
    omega

theorem length_lt_height {t : BitTrie V} {k : List Bool} {v : V} (h : t.find k = some v) :
    k.length < t.height := by
  fun_induction find t k <;> grind [height]

theorem find_too_long {t : BitTrie V} {k : List Bool} (h : t.height ≤ k.length) :
    t.find k = none := by
  cases hf : t.find k with
  | none => rfl
  | some v =>
    have := length_lt_height hf
    omega

theorem lt_height_put (t : BitTrie V) (k : List Bool) (v : V) : k.length < (t.put k v).height := by
  apply length_lt_height (v := v)
  apply find_put_same

theorem find_refine (f : V → Option W) (t : BitTrie V) (k : List Bool) :
    (t.refine f).find k = (t.find k).bind f := by
  fun_induction find t k <;> simp_all [refine, find_mkFork, find]

theorem values_refine (f : V → Option W) (t : BitTrie V) :
    (t.refine f).values = t.values.filterMap f := by
  induction t with
  | void => rfl
  | fork v z o ihz iho =>
    rw [refine, values_mkFork]
    rcases v with _ | v
    · simp [values, ihz, iho]
    · cases h : f v <;> simp [values, ihz, iho, h]

theorem find_overlay (s t : BitTrie V) (k : List Bool) :
    (s.overlay t).find k = (s.find k).or (t.find k) := by
  induction s generalizing t k with
  | void => simp [overlay]
  | fork v z o ihz iho =>
    rcases k with _ | ⟨b, k⟩
    · simp [overlay, find, find_nil t]
    · rw [find_cons t]
      cases b <;> simp [overlay, find, *]

theorem overlay_void (t : BitTrie V) : t.overlay void = t := by
  induction t <;> simp_all [overlay, child, label]

theorem overlay_self (t : BitTrie V) : t.overlay t = t := by
  induction t <;> simp_all [overlay, child, label]

theorem mem_values_of_find {t : BitTrie V} {k : List Bool} {v : V} (h : t.find k = some v) :
    v ∈ t.values := by
  fun_induction find t k <;> simp_all [values]

theorem find_of_mem_values {t : BitTrie V} {v : V} (h : v ∈ t.values) : ∃ k, t.find k = some v := by
  induction t with
  | void => simp [values] at h
  | fork w z o ihz iho =>
    simp only [values, List.mem_append] at h
    rcases h with (h | h) | h
    · refine ⟨[], ?_⟩
      simpa [find] using h
    · obtain ⟨k, hk⟩ := ihz h
      exact ⟨false :: k, hk⟩
    · obtain ⟨k, hk⟩ := iho h
      exact ⟨true :: k, hk⟩

theorem mem_values {t : BitTrie V} {v : V} : v ∈ t.values ↔ ∃ k, t.find k = some v := by
  refine ⟨find_of_mem_values, ?_⟩
  rintro ⟨k, hk⟩
  exact mem_values_of_find hk

theorem mem_values_put {t : BitTrie V} {k : List Bool} {v w : V} (h : w ∈ (t.put k v).values) :
    w = v ∨ w ∈ t.values := by
  obtain ⟨j, hj⟩ := find_of_mem_values h
  rw [find_put] at hj
  split at hj
  · simp_all
  · exact .inr (mem_values_of_find hj)

theorem values_del_subset (t : BitTrie V) (k : List Bool) : (t.del k).values ⊆ t.values := by
  intro v hv
  obtain ⟨j, hj⟩ := find_of_mem_values hv
  exact mem_values_of_find (find_of_find_del hj)

theorem route_exact {t : BitTrie V} {k : List Bool} {v : V} (h : t.find k = some v) :
    t.route k = some v := by
  induction k generalizing t with
  | nil => rwa [find_nil] at h
  | cons b k ih =>
    rw [find_cons] at h
    simp [route, ih h]

theorem route_sound {t : BitTrie V} {k : List Bool} {v : V} (h : t.route k = some v) :
    ∃ p, p <+: k ∧ t.find p = some v := by
  induction k generalizing t with
  | nil => exact ⟨[], by simp, by rwa [find_nil]⟩
  | cons b k ih =>
    rw [route, Option.or_eq_some_iff] at h
    rcases h with h | ⟨_, h⟩
    · obtain ⟨p, hp, hv⟩ := ih h
      refine ⟨b :: p, ?_, ?_⟩
      · simpa using hp
      · rwa [find_cons]
    · exists []
      simp [find_nil, h]

theorem route_default {t : BitTrie V} (h : t.label.isSome) (k : List Bool) :
    (t.route k).isSome := by
  cases k <;> simp [route, h]

theorem Trim.child {t : BitTrie V} (h : Trim t) (b : Bool) : Trim (t.child b) := by
  cases h with
  | void => exact .void
  | fork hz ho _ => cases b <;> simpa [BitTrie.child]

theorem trim_descend {t : BitTrie V} (h : Trim t) (p : List Bool) : Trim (t.descend p) := by
  induction p generalizing t with
  | nil => exact h
  | cons b p ih => exact ih (h.child b)

theorem trim_mkFork {z o : BitTrie V} (v : Option V) (hz : Trim z) (ho : Trim o) :
    Trim (mkFork v z o) := by
  unfold mkFork
  split
  · constructor
  · apply Trim.fork hz ho
    grind

theorem trim_put {t : BitTrie V} (h : Trim t) (k : List Bool) (v : V) : Trim (t.put k v) := by
  induction k generalizing t with
  | nil => exact .fork (h.child _) (h.child _) (by simp)
  | cons b k ih =>
    cases b
    · apply Trim.fork (ih (h.child _)) (h.child _)
      simp [put_ne_void]
    · apply Trim.fork (h.child _) (ih (h.child _))
      simp [put_ne_void]

theorem trim_del {t : BitTrie V} (h : Trim t) (k : List Bool) : Trim (t.del k) := by
  induction h generalizing k with
  | void => simpa [del] using Trim.void
  | fork hz ho _ ihz iho =>
    rcases k with _ | ⟨_ | _, k⟩
    · exact trim_mkFork _ hz ho
    · exact trim_mkFork _ (ihz k) ho
    · exact trim_mkFork _ hz (iho k)

theorem trim_refine (f : V → Option W) (t : BitTrie V) : Trim (t.refine f) := by
  induction t with
  | void => constructor
  | fork v z o ihz iho =>
    rw [refine]
    apply trim_mkFork <;> assumption

theorem Trim.values_eq_nil {t : BitTrie V} (h : Trim t) (hv : t.values = []) : t = .void := by
  induction h <;> simp_all [values]

theorem Trim.has_key {t : BitTrie V} (h : Trim t) (hne : t ≠ .void) :
    ∃ k v, t.find k = some v := by
  have : t.values ≠ [] := fun e => hne (h.values_eq_nil e)
  obtain ⟨v, hv⟩ := List.exists_mem_of_ne_nil _ this
  obtain ⟨k, hk⟩ := find_of_mem_values hv
  exact ⟨k, v, hk⟩

theorem Trim.eq_void {t : BitTrie V} (h : Trim t) (hk : ∀ k, t.find k = none) : t = .void := by
  apply Classical.byContradiction
  intro hne
  obtain ⟨k, v, hv⟩ := h.has_key hne
  simp [hk] at hv

theorem del_put_void (k : List Bool) (v : V) : (void.put k v).del k = void := by
  induction k with
  | nil => rfl
  | cons b k ih => cases b <;> simp [put, del, child, label, ih, mkFork]

end BitTrie
