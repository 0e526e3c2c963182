ALTER TABLE "areas" ADD COLUMN "planned_for" date;--> statement-breakpoint
CREATE INDEX "areas_assigned" ON "areas" USING btree ("assigned_to") WHERE "areas"."assigned_to" is not null;