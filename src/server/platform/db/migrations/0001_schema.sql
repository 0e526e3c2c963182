CREATE TABLE "assignments" (
	"user_id" uuid NOT NULL,
	"organization_id" uuid NOT NULL,
	CONSTRAINT "assignments_user_id_organization_id_pk" PRIMARY KEY("user_id","organization_id")
);
--> statement-breakpoint
CREATE TABLE "favourites" (
	"user_id" uuid NOT NULL,
	"organization_id" uuid NOT NULL,
	CONSTRAINT "favourites_user_id_organization_id_pk" PRIMARY KEY("user_id","organization_id")
);
--> statement-breakpoint
CREATE TABLE "memberships" (
	"user_id" uuid NOT NULL,
	"distributor_id" uuid NOT NULL,
	CONSTRAINT "memberships_user_id_distributor_id_pk" PRIMARY KEY("user_id","distributor_id")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"email" text NOT NULL,
	"password_hash" text,
	"name" text NOT NULL,
	"last_name" text DEFAULT '' NOT NULL,
	"phone" text DEFAULT '' NOT NULL,
	"address" jsonb,
	"language" text DEFAULT 'en' NOT NULL,
	"role" text NOT NULL,
	"permissions" text[] DEFAULT '{}' NOT NULL,
	"distributor_id" uuid,
	"organization_id" uuid,
	"laboratory_id" uuid,
	"deactivated_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_role" CHECK ("users"."role" in ('ADMIN', 'GEN_MANAGER', 'MANAGER', 'SELLER', 'ADVISOR', 'ADMIN_SAMPLER', 'SAMPLER_EDAFO', 'ORG_USER_ADMIN', 'ORG_USER', 'LAB_MANAGER', 'LAB_TECH')),
	CONSTRAINT "users_one_home" CHECK (num_nonnulls("users"."distributor_id", "users"."organization_id", "users"."laboratory_id") = ("users"."role" <> 'ADMIN')::int)
);
--> statement-breakpoint
CREATE TABLE "embed_keys" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"owner_id" uuid NOT NULL,
	"origins" text[] DEFAULT '{}' NOT NULL,
	"abilities" text[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "embed_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "embed_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"key_id" uuid NOT NULL,
	"distributor_id" uuid,
	"organization_id" uuid,
	"area_id" uuid,
	"analysis_id" uuid,
	"abilities" text[] DEFAULT '{}' NOT NULL,
	"origins" text[] DEFAULT '{}' NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "password_links" (
	"hash" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"user_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "public_links" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"hash" text NOT NULL,
	"area_id" uuid NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "public_links_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "session_tokens" (
	"hash" text PRIMARY KEY NOT NULL,
	"session_id" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"push_token" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "areas" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"name" text NOT NULL,
	"search" text NOT NULL,
	"status" text NOT NULL,
	"status_reason" text DEFAULT '' NOT NULL,
	"area_type" text DEFAULT 'EDAFO' NOT NULL,
	"polygon" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"geometry" jsonb,
	"location" jsonb,
	"hectares" double precision NOT NULL,
	"target_locations" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"land_use" text,
	"irrigation" text,
	"kit_error" integer,
	"assigned_to" uuid,
	"fingerprint" text,
	"archived_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "areas_organizationId_fingerprint_unique" UNIQUE("organization_id","fingerprint"),
	CONSTRAINT "areas_status" CHECK ("areas"."status" in ('NOT_ASSIGNED', 'NOT_STARTED', 'LAYOUT', 'IN_PROGRESS', 'VALIDATION_PENDING', 'COMPLETED', 'VALIDATED', 'INACCESSIBLE', 'NOT_VALID'))
);
--> statement-breakpoint
CREATE TABLE "crop_cycles" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"area_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"crop" text NOT NULL,
	"variety" text DEFAULT '' NOT NULL,
	"plant_date" date NOT NULL,
	"harvest_date" date NOT NULL,
	"irrigation" text,
	"shade" text,
	"propagation" text,
	"overview" text DEFAULT '' NOT NULL,
	"success_definition" text DEFAULT '' NOT NULL,
	"issue_description" text DEFAULT '' NOT NULL,
	"issue_area" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"last_crop" text DEFAULT '' NOT NULL,
	"last_variety" text DEFAULT '' NOT NULL,
	"practices" text[] DEFAULT '{}' NOT NULL,
	"other_practice" text DEFAULT '' NOT NULL,
	"inputs" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"detected_issues" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"tonnage_yield" double precision,
	"yield_unit" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "crop_cycles_areaId_number_unique" UNIQUE("area_id","number"),
	CONSTRAINT "crop_cycles_dates" CHECK ("crop_cycles"."harvest_date" >= "crop_cycles"."plant_date")
);
--> statement-breakpoint
CREATE TABLE "log_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"area_id" uuid,
	"type" text DEFAULT 'CLIENT' NOT NULL,
	"subject" text NOT NULL,
	"date" date NOT NULL,
	"description" text NOT NULL,
	"author_id" uuid NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "log_photos" (
	"entry_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"file_id" uuid NOT NULL,
	"location" jsonb,
	"taken_at" timestamp with time zone,
	CONSTRAINT "log_photos_entry_id_position_pk" PRIMARY KEY("entry_id","position")
);
--> statement-breakpoint
CREATE TABLE "organisms" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"laboratory_id" uuid NOT NULL,
	"name" text NOT NULL,
	"mo_type" text NOT NULL,
	"is_threat" boolean NOT NULL,
	"harm" text DEFAULT '' NOT NULL,
	"unit" text DEFAULT '' NOT NULL,
	"low" double precision,
	"high" double precision,
	"archived_at" timestamp with time zone,
	CONSTRAINT "organisms_laboratoryId_name_unique" UNIQUE("laboratory_id","name")
);
--> statement-breakpoint
CREATE TABLE "sheet_mappings" (
	"laboratory_id" uuid NOT NULL,
	"headers_hash" text NOT NULL,
	"mapping" jsonb NOT NULL,
	CONSTRAINT "sheet_mappings_laboratory_id_headers_hash_pk" PRIMARY KEY("laboratory_id","headers_hash")
);
--> statement-breakpoint
CREATE TABLE "soil_ranges" (
	"laboratory_id" uuid NOT NULL,
	"test" text NOT NULL,
	"low" double precision,
	"high" double precision,
	CONSTRAINT "soil_ranges_laboratory_id_test_pk" PRIMARY KEY("laboratory_id","test")
);
--> statement-breakpoint
CREATE TABLE "kits" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"code" text NOT NULL,
	"kit_type" text DEFAULT 'CLASSIC' NOT NULL,
	"status" text DEFAULT 'available' NOT NULL,
	"void_reason" text DEFAULT '' NOT NULL,
	"laboratory_id" uuid,
	"distributor_id" uuid,
	"organization_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "kits_code_unique" UNIQUE("code"),
	CONSTRAINT "kits_status" CHECK ("kits"."status" in ('available', 'used', 'void'))
);
--> statement-breakpoint
CREATE TABLE "packages" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"distributor_id" uuid NOT NULL,
	"organization_id" uuid,
	"laboratory_id" uuid NOT NULL,
	"name" text NOT NULL,
	"crops" text[] DEFAULT '{}' NOT NULL,
	"is_plant_tissue" boolean DEFAULT false NOT NULL,
	"plant_part" text,
	"archived_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "project_applications" (
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"project_id" uuid NOT NULL,
	"name" text NOT NULL,
	"dose" double precision NOT NULL,
	"composition" text NOT NULL,
	"active_ingredient" text NOT NULL,
	"target" text NOT NULL,
	"date" date NOT NULL,
	CONSTRAINT "project_applications_project_id_id_pk" PRIMARY KEY("project_id","id")
);
--> statement-breakpoint
CREATE TABLE "project_products" (
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"project_id" uuid NOT NULL,
	"name" text NOT NULL,
	"dose" double precision NOT NULL,
	"composition" text NOT NULL,
	"active_ingredient" text NOT NULL,
	"target" text NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "project_products_project_id_id_pk" PRIMARY KEY("project_id","id")
);
--> statement-breakpoint
CREATE TABLE "project_zones" (
	"project_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"contrast" text NOT NULL,
	CONSTRAINT "project_zones_project_id_area_id_pk" PRIMARY KEY("project_id","area_id")
);
--> statement-breakpoint
CREATE TABLE "projects" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"metagenomic_id" text NOT NULL,
	"name" text NOT NULL,
	"search" text NOT NULL,
	"status" text NOT NULL,
	"type" text NOT NULL,
	"variant" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"objective" text DEFAULT '' NOT NULL,
	"farm_description" text DEFAULT '' NOT NULL,
	"country" text DEFAULT '' NOT NULL,
	"crop" text NOT NULL,
	"phenological_stage" text,
	"main_contrast_name" text DEFAULT '' NOT NULL,
	"secondary_contrast_name" text DEFAULT '' NOT NULL,
	"responsible_id" uuid,
	"commercial_launch_date" date,
	"sampling_start_date" date,
	"end_date" date,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "projects_metagenomicId_unique" UNIQUE("metagenomic_id"),
	CONSTRAINT "projects_status" CHECK ("projects"."status" in ('NEW', 'PROCESSING', 'IN_REVIEW', 'IN_PROGRESS', 'COMPLETED', 'ACCEPTED'))
);
--> statement-breakpoint
CREATE TABLE "doses" (
	"proposal_id" uuid NOT NULL,
	"month" integer NOT NULL,
	"week" integer NOT NULL,
	"product_id" uuid NOT NULL,
	"dose" numeric(12, 3) NOT NULL,
	CONSTRAINT "doses_proposal_id_month_week_product_id_pk" PRIMARY KEY("proposal_id","month","week","product_id")
);
--> statement-breakpoint
CREATE TABLE "products" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"distributor_id" uuid NOT NULL,
	"name" text NOT NULL,
	"bioactive_bank" text DEFAULT '' NOT NULL,
	"composition" text NOT NULL,
	"archived_at" timestamp with time zone,
	CONSTRAINT "products_distributorId_name_unique" UNIQUE("distributor_id","name")
);
--> statement-breakpoint
CREATE TABLE "proposal_areas" (
	"proposal_id" uuid NOT NULL,
	"area_id" uuid NOT NULL,
	"hectares" double precision NOT NULL,
	CONSTRAINT "proposal_areas_proposal_id_area_id_pk" PRIMARY KEY("proposal_id","area_id")
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"protocol_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"crops" text[] DEFAULT '{}' NOT NULL,
	"targets" text[] DEFAULT '{}' NOT NULL,
	"objective" text DEFAULT '' NOT NULL,
	"notes" text DEFAULT '' NOT NULL,
	"months" integer NOT NULL,
	"price_cents" bigint,
	"currency" text DEFAULT 'MXN' NOT NULL,
	"accepted_at" timestamp with time zone,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "proposals_protocolId_number_unique" UNIQUE("protocol_id","number")
);
--> statement-breakpoint
CREATE TABLE "protocols" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"search" text NOT NULL,
	"status" text NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "protocols_code_unique" UNIQUE("code"),
	CONSTRAINT "protocols_status" CHECK ("protocols"."status" in ('NEW', 'PROPOSAL', 'ACCEPTED', 'FINISHED'))
);
--> statement-breakpoint
CREATE TABLE "aia_series" (
	"revision_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"mo_type" text NOT NULL,
	"is_control" boolean DEFAULT false NOT NULL,
	"points" jsonb NOT NULL,
	CONSTRAINT "aia_series_revision_id_position_pk" PRIMARY KEY("revision_id","position")
);
--> statement-breakpoint
CREATE TABLE "assays" (
	"revision_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"is_control" boolean DEFAULT false NOT NULL,
	"value" double precision,
	"image_id" uuid,
	CONSTRAINT "assays_revision_id_kind_position_pk" PRIMARY KEY("revision_id","kind","position")
);
--> statement-breakpoint
CREATE TABLE "confrontations" (
	"isolate_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"inhibition" double precision,
	"bio_control" text DEFAULT '' NOT NULL,
	"image_id" uuid,
	CONSTRAINT "confrontations_isolate_id_position_pk" PRIMARY KEY("isolate_id","position")
);
--> statement-breakpoint
CREATE TABLE "isolates" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"revision_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"image_id" uuid,
	CONSTRAINT "isolates_revisionId_position_unique" UNIQUE("revision_id","position")
);
--> statement-breakpoint
CREATE TABLE "organism_readings" (
	"revision_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"group" text NOT NULL,
	"name" text NOT NULL,
	"mo_type" text,
	"is_threat" boolean NOT NULL,
	"harm" text DEFAULT '' NOT NULL,
	"cq" double precision,
	"concentration" double precision,
	"qualifier" text,
	"unit" text DEFAULT '' NOT NULL,
	"interpretation" text DEFAULT '' NOT NULL,
	CONSTRAINT "organism_readings_revision_id_position_pk" PRIMARY KEY("revision_id","position")
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sample_id" uuid NOT NULL,
	"stage" text NOT NULL,
	"number" integer NOT NULL,
	"saves" integer DEFAULT 0 NOT NULL,
	"reason" text DEFAULT '' NOT NULL,
	"texture" text DEFAULT '' NOT NULL,
	"comment" text DEFAULT '' NOT NULL,
	"published_at" timestamp with time zone,
	"published_by" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "revisions_sampleId_stage_number_unique" UNIQUE("sample_id","stage","number"),
	CONSTRAINT "revisions_stage" CHECK ("revisions"."stage" in ('measure', 'valuation'))
);
--> statement-breakpoint
CREATE TABLE "soil_readings" (
	"revision_id" uuid NOT NULL,
	"test" text NOT NULL,
	"value" double precision NOT NULL,
	"qualifier" text,
	"unit" text DEFAULT '' NOT NULL,
	"method" text DEFAULT '' NOT NULL,
	"level" text,
	CONSTRAINT "soil_readings_revision_id_test_pk" PRIMARY KEY("revision_id","test")
);
--> statement-breakpoint
CREATE TABLE "analyses" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"folio" text NOT NULL,
	"organization_id" uuid NOT NULL,
	"laboratory_id" uuid NOT NULL,
	"type" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "analyses_folio_unique" UNIQUE("folio")
);
--> statement-breakpoint
CREATE TABLE "samples" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"area_id" uuid,
	"field_name" text DEFAULT '' NOT NULL,
	"status" text NOT NULL,
	"status_reason" text DEFAULT '' NOT NULL,
	"tracing_status" text DEFAULT 'INITIAL' NOT NULL,
	"sample_type" text DEFAULT 'CLASSIC' NOT NULL,
	"vegetable_type" text,
	"composition" text,
	"phenological_stage" text,
	"notes" text DEFAULT '' NOT NULL,
	"brand_name" text DEFAULT '' NOT NULL,
	"active_ingredient" text DEFAULT '' NOT NULL,
	"used_for" text DEFAULT '' NOT NULL,
	"postal_code" text DEFAULT '' NOT NULL,
	"is_sick_plot" boolean DEFAULT false NOT NULL,
	"depth_cm" double precision,
	"boundary" jsonb,
	"crop_cycle_id" uuid,
	"crop" text DEFAULT '' NOT NULL,
	"plant_date" date,
	"harvest_date" date,
	"kit_id" uuid,
	"kit_photo_id" uuid,
	"package_id" uuid,
	"match_package" boolean DEFAULT false NOT NULL,
	"laboratory_id" uuid,
	"shipment_id" uuid,
	"analysis_id" uuid,
	"proposal_id" uuid,
	"round" integer,
	"due_date" date,
	"sampler_id" uuid,
	"started_at" timestamp with time zone,
	"taken_at" timestamp with time zone,
	"finished_at" timestamp with time zone,
	"received_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "samples_kitId_unique" UNIQUE("kit_id"),
	CONSTRAINT "samples_status" CHECK ("samples"."status" in ('NOT_STARTED', 'IN_PROGRESS', 'VALIDATED', 'SENT', 'RECEIVED', 'MEASURING', 'MEASURED', 'VALUATING', 'VALUATED', 'CANCELLED', 'REJECTED'))
);
--> statement-breakpoint
CREATE TABLE "shipments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"postal_code" text NOT NULL,
	"kit_type" text NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "subsamples" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sample_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"lat" double precision NOT NULL,
	"lng" double precision NOT NULL,
	"accuracy" double precision,
	"description" text DEFAULT '' NOT NULL,
	"symptoms" text[] DEFAULT '{}' NOT NULL,
	"photo_id" uuid,
	"taken_at" timestamp with time zone,
	CONSTRAINT "subsamples_sampleId_position_unique" UNIQUE("sample_id","position")
);
--> statement-breakpoint
CREATE TABLE "audit_events" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"actor_id" uuid,
	"subject" text NOT NULL,
	"subject_id" uuid NOT NULL,
	"organization_id" uuid,
	"action" text NOT NULL,
	"from_status" text,
	"to_status" text,
	"reason" text DEFAULT '' NOT NULL,
	"position" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "audit_events_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1)
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"uploaded_by" uuid NOT NULL,
	"distributor_id" uuid,
	"name" text DEFAULT '' NOT NULL,
	"content_type" text NOT NULL,
	"bytes" integer NOT NULL,
	"storage_key" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "idempotency_keys" (
	"caller" text NOT NULL,
	"key" text NOT NULL,
	"request_hash" text NOT NULL,
	"reply" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "idempotency_keys_caller_key_pk" PRIMARY KEY("caller","key")
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"key" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mail_queue" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"recipient" text NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"html" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_error" text,
	"next_attempt_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"detail" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"read_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "postal_places" (
	"country" text NOT NULL,
	"code" text NOT NULL,
	"name" text NOT NULL,
	"province" text NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "postal_places_code_country_name_province_pk" PRIMARY KEY("code","country","name","province")
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"endpoint" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"keys" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "distributors" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"default_laboratory_id" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "laboratories" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"email" text DEFAULT '' NOT NULL,
	"phone" text DEFAULT '' NOT NULL,
	"address" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"distributor_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"contact_name" text DEFAULT '' NOT NULL,
	"contact_last_name" text DEFAULT '' NOT NULL,
	"email" text DEFAULT '' NOT NULL,
	"phone" text DEFAULT '' NOT NULL,
	"tax_id" text DEFAULT '' NOT NULL,
	"address" jsonb NOT NULL,
	"zone_id" uuid,
	"search" text NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "organizations_kind" CHECK ("organizations"."kind" in ('client', 'prospect'))
);
--> statement-breakpoint
CREATE TABLE "zones" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"distributor_id" uuid NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assignments" ADD CONSTRAINT "assignments_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_keys" ADD CONSTRAINT "embed_keys_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD CONSTRAINT "embed_tokens_key_id_embed_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."embed_keys"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD CONSTRAINT "embed_tokens_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD CONSTRAINT "embed_tokens_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD CONSTRAINT "embed_tokens_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD CONSTRAINT "embed_tokens_analysis_id_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."analyses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "password_links" ADD CONSTRAINT "password_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "public_links" ADD CONSTRAINT "public_links_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "public_links" ADD CONSTRAINT "public_links_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_tokens" ADD CONSTRAINT "session_tokens_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "areas" ADD CONSTRAINT "areas_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "areas" ADD CONSTRAINT "areas_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "crop_cycles" ADD CONSTRAINT "crop_cycles_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log_entries" ADD CONSTRAINT "log_entries_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log_entries" ADD CONSTRAINT "log_entries_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log_entries" ADD CONSTRAINT "log_entries_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log_photos" ADD CONSTRAINT "log_photos_entry_id_log_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."log_entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "log_photos" ADD CONSTRAINT "log_photos_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organisms" ADD CONSTRAINT "organisms_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sheet_mappings" ADD CONSTRAINT "sheet_mappings_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "soil_ranges" ADD CONSTRAINT "soil_ranges_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kits" ADD CONSTRAINT "kits_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kits" ADD CONSTRAINT "kits_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "kits" ADD CONSTRAINT "kits_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_applications" ADD CONSTRAINT "project_applications_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_products" ADD CONSTRAINT "project_products_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_zones" ADD CONSTRAINT "project_zones_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_zones" ADD CONSTRAINT "project_zones_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_responsible_id_users_id_fk" FOREIGN KEY ("responsible_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "doses" ADD CONSTRAINT "doses_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "products" ADD CONSTRAINT "products_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_areas" ADD CONSTRAINT "proposal_areas_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposal_areas" ADD CONSTRAINT "proposal_areas_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_protocol_id_protocols_id_fk" FOREIGN KEY ("protocol_id") REFERENCES "public"."protocols"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "protocols" ADD CONSTRAINT "protocols_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "protocols" ADD CONSTRAINT "protocols_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "aia_series" ADD CONSTRAINT "aia_series_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assays" ADD CONSTRAINT "assays_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assays" ADD CONSTRAINT "assays_image_id_files_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "confrontations" ADD CONSTRAINT "confrontations_isolate_id_isolates_id_fk" FOREIGN KEY ("isolate_id") REFERENCES "public"."isolates"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "confrontations" ADD CONSTRAINT "confrontations_image_id_files_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "isolates" ADD CONSTRAINT "isolates_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "isolates" ADD CONSTRAINT "isolates_image_id_files_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organism_readings" ADD CONSTRAINT "organism_readings_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_sample_id_samples_id_fk" FOREIGN KEY ("sample_id") REFERENCES "public"."samples"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_published_by_users_id_fk" FOREIGN KEY ("published_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "soil_readings" ADD CONSTRAINT "soil_readings_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "analyses" ADD CONSTRAINT "analyses_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "analyses" ADD CONSTRAINT "analyses_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_crop_cycle_id_crop_cycles_id_fk" FOREIGN KEY ("crop_cycle_id") REFERENCES "public"."crop_cycles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_kit_id_kits_id_fk" FOREIGN KEY ("kit_id") REFERENCES "public"."kits"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_kit_photo_id_files_id_fk" FOREIGN KEY ("kit_photo_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_shipment_id_shipments_id_fk" FOREIGN KEY ("shipment_id") REFERENCES "public"."shipments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_analysis_id_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."analyses"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_proposal_id_proposals_id_fk" FOREIGN KEY ("proposal_id") REFERENCES "public"."proposals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "samples" ADD CONSTRAINT "samples_sampler_id_users_id_fk" FOREIGN KEY ("sampler_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shipments" ADD CONSTRAINT "shipments_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subsamples" ADD CONSTRAINT "subsamples_sample_id_samples_id_fk" FOREIGN KEY ("sample_id") REFERENCES "public"."samples"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subsamples" ADD CONSTRAINT "subsamples_photo_id_files_id_fk" FOREIGN KEY ("photo_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_events" ADD CONSTRAINT "audit_events_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_uploaded_by_users_id_fk" FOREIGN KEY ("uploaded_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "distributors" ADD CONSTRAINT "distributors_default_laboratory_id_laboratories_id_fk" FOREIGN KEY ("default_laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_zone_id_zones_id_fk" FOREIGN KEY ("zone_id") REFERENCES "public"."zones"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "zones" ADD CONSTRAINT "zones_distributor_id_distributors_id_fk" FOREIGN KEY ("distributor_id") REFERENCES "public"."distributors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "assignments_organization_id_index" ON "assignments" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "users_distributor_id_index" ON "users" USING btree ("distributor_id");--> statement-breakpoint
CREATE INDEX "users_organization_id_index" ON "users" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "users_laboratory_id_index" ON "users" USING btree ("laboratory_id");--> statement-breakpoint
CREATE INDEX "embed_keys_owner_id_index" ON "embed_keys" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "embed_tokens_key_id_index" ON "embed_tokens" USING btree ("key_id");--> statement-breakpoint
CREATE INDEX "password_links_user_id_index" ON "password_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "public_links_area_id_index" ON "public_links" USING btree ("area_id");--> statement-breakpoint
CREATE INDEX "session_tokens_session_id_index" ON "session_tokens" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "areas_list" ON "areas" USING btree ("organization_id","search","id");--> statement-breakpoint
CREATE INDEX "areas_search" ON "areas" USING gin ("search" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "log_entries_organization_id_date_index" ON "log_entries" USING btree ("organization_id","date");--> statement-breakpoint
CREATE INDEX "log_entries_area_id_date_index" ON "log_entries" USING btree ("area_id","date");--> statement-breakpoint
CREATE INDEX "log_photos_file_id_index" ON "log_photos" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "kits_distributor_id_status_code_index" ON "kits" USING btree ("distributor_id","status","code");--> statement-breakpoint
CREATE INDEX "kits_organization_id_status_code_index" ON "kits" USING btree ("organization_id","status","code");--> statement-breakpoint
CREATE INDEX "kits_laboratory_id_status_code_index" ON "kits" USING btree ("laboratory_id","status","code");--> statement-breakpoint
CREATE INDEX "packages_distributor_id_index" ON "packages" USING btree ("distributor_id");--> statement-breakpoint
CREATE INDEX "project_zones_area_id_index" ON "project_zones" USING btree ("area_id");--> statement-breakpoint
CREATE INDEX "projects_organization_id_created_at_index" ON "projects" USING btree ("organization_id","created_at");--> statement-breakpoint
CREATE INDEX "proposal_areas_area_id_index" ON "proposal_areas" USING btree ("area_id");--> statement-breakpoint
CREATE UNIQUE INDEX "proposals_one_accepted" ON "proposals" USING btree ("protocol_id") WHERE "proposals"."accepted_at" is not null;--> statement-breakpoint
CREATE INDEX "protocols_organization_id_created_at_index" ON "protocols" USING btree ("organization_id","created_at");--> statement-breakpoint
CREATE INDEX "assays_image_id_index" ON "assays" USING btree ("image_id");--> statement-breakpoint
CREATE INDEX "confrontations_image_id_index" ON "confrontations" USING btree ("image_id");--> statement-breakpoint
CREATE INDEX "isolates_image_id_index" ON "isolates" USING btree ("image_id");--> statement-breakpoint
CREATE UNIQUE INDEX "revisions_one_draft" ON "revisions" USING btree ("sample_id","stage") WHERE "revisions"."published_at" is null;--> statement-breakpoint
CREATE INDEX "analyses_organization_id_created_at_index" ON "analyses" USING btree ("organization_id","created_at");--> statement-breakpoint
CREATE INDEX "analyses_laboratory_id_index" ON "analyses" USING btree ("laboratory_id");--> statement-breakpoint
CREATE INDEX "samples_list" ON "samples" USING btree ("organization_id","created_at","id");--> statement-breakpoint
CREATE INDEX "samples_queue" ON "samples" USING btree ("laboratory_id","status","updated_at");--> statement-breakpoint
CREATE INDEX "samples_area_id_created_at_index" ON "samples" USING btree ("area_id","created_at");--> statement-breakpoint
CREATE INDEX "samples_analysis_id_index" ON "samples" USING btree ("analysis_id");--> statement-breakpoint
CREATE INDEX "samples_shipment_id_index" ON "samples" USING btree ("shipment_id");--> statement-breakpoint
CREATE INDEX "samples_proposal_id_index" ON "samples" USING btree ("proposal_id");--> statement-breakpoint
CREATE INDEX "samples_kit_photo_id_index" ON "samples" USING btree ("kit_photo_id");--> statement-breakpoint
CREATE INDEX "shipments_organization_id_created_at_index" ON "shipments" USING btree ("organization_id","created_at");--> statement-breakpoint
CREATE INDEX "subsamples_photo_id_index" ON "subsamples" USING btree ("photo_id");--> statement-breakpoint
CREATE INDEX "audit_events_subject_id_at_index" ON "audit_events" USING btree ("subject_id","at");--> statement-breakpoint
CREATE INDEX "audit_events_organization_id_at_index" ON "audit_events" USING btree ("organization_id","at");--> statement-breakpoint
CREATE INDEX "files_uploaded_by_index" ON "files" USING btree ("uploaded_by");--> statement-breakpoint
CREATE INDEX "mail_queue_next_attempt_at_index" ON "mail_queue" USING btree ("next_attempt_at");--> statement-breakpoint
CREATE INDEX "notifications_user_id_created_at_index" ON "notifications" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "push_subscriptions_user_id_index" ON "push_subscriptions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "organizations_list" ON "organizations" USING btree ("distributor_id","kind","search","id");--> statement-breakpoint
CREATE INDEX "organizations_search" ON "organizations" USING gin ("search" gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "zones_distributor_id_index" ON "zones" USING btree ("distributor_id");